// Games in and out, in every format. The bytes come in the request, so no path is ever read.

#include "core/fen.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/binary/xqf_writer.hpp"
#include "records/branches.hpp"
#include "records/collection.hpp"
#include "records/text/dhtmlxq.hpp"
#include "records/text/pgn_writer.hpp"
#include "study/review/review_json.hpp"
#include "web/page_files.hpp"
#include "web/server/api.hpp"

namespace chuhe {
namespace {

// Adds `san` beside each list of `moves`.
void add_move_texts(Json& json, const Record& record, Notation notation) {
  const std::vector<Branch> branches = branches_of(record.tree);
  std::vector<Board> boards(record.tree.size(), record.game.start().board());
  for (std::size_t index = 0; index < branches.size(); ++index) {
    Json texts = Json::array();
    for (const int node : branches[index].nodes) {
      const Board& before = boards[record.tree.parent(node)];
      texts.push_back(write_move(before, record.tree[node].move, notation));
      boards[node] = before.after(record.tree[node].move);
    }
    (index == 0 ? json : json["variations"][index - 1])["san"] = std::move(texts);
  }
}

// The mistakes and blunders in the JSON Lines of a batch.
Json exercises_in(std::string_view text) {
  Json exercises = Json::array();
  for (const std::string_view line :
       text.starts_with('{') || text.starts_with("[\n{") ? split_words(text, "\n") : std::vector<std::string_view>()) {
    const auto item = parse_item(item_text_in(line));
    const Record record = item ? record_of_json(*item, 0) : Record{};
    const GameReview review = (item ? review_of_json(*item, record.game) : std::nullopt).value_or(GameReview{});
    for (int index = 0; const PlyReview& ply : review.plies) {
      const Position& position = record.game.position_at(index++);
      if (ply.critique && ply.critique->label != Label::inaccuracy) {
        exercises.push_back({{"fen", to_fen(position)}, {"best", to_iccs(ply.best)}});
      }
    }
  }
  return exercises;
}

Json items_in(const std::string& name, const std::string& bytes, const ApiCall& call, const Signals& signals) {
  Json items = Json::array();
  int moves = 0;
  for (Collection collection(name, bytes); const auto record = collection.next();) {
    moves += record->tree.size() - 1;  // the root is no move
    if (std::ssize(items) == api_limit::kImportedItems || moves > api_limit::kImportedMoves || signals.stop) {
      throw ApiRefusal{
          413, phrase("the page takes up to {} games and {} moves at once; cut the file down with chuhe convert",
                      "页面一次最多导入 {} 局、{} 步；请先用 chuhe convert 筛选", api_limit::kImportedItems,
                      api_limit::kImportedMoves)};
    }
    items.push_back(record_json(*record, call.language()));
    if (record->status() != Record::Status::refused) add_move_texts(items.back(), *record, call.notation());
  }
  return {{"items", std::move(items)}, {"exercises", exercises_in(bytes)}};
}

Job prepare_import(Services& /*services*/, const ApiCall& call) {
  const std::string name = excerpt(call.text("name", call.say({"the text", "文本"})));
  return [call, name](const Signals& signals, const Progress&) {
    return items_in(name, call.text("text", call.body()), call, signals);
  };
}

Json answer_puzzles(Services& /*services*/, const ApiCall& call) {
  return items_in("puzzles", std::string(page_file("app/puzzles.csv").value()), call, {});
}

Json answer_export(Services& services, const ApiCall& call) {
  const Admission place(services, Work::errand);
  const Record record = record_of_json(call.fields().value("game", Json::object()), 0);
  if (record.error) throw ApiRefusal{400, record.error->cause};
  const std::string format = call.text("format", "pgn");
  if (format == "pgn") return {{"text", to_pgn(record, call.notation())}};
  if (format == "dhtmlxq") return {{"text", to_dhtmlxq(record)}};
  if (format != "xqf") {
    throw ApiRefusal{400, {"format should be pgn, dhtmlxq or xqf", "format 应为 pgn、dhtmlxq 或 xqf"}};
  }
  const std::string bytes = to_xqf(record);
  return {{"bytes", std::vector<std::uint8_t>(bytes.begin(), bytes.end())}};
}

}  // namespace

std::vector<Route> file_routes() {
  return {{"POST", "/import", nullptr, prepare_import},
          {"POST", "/export", answer_export},
          {"GET", "/puzzles", answer_puzzles}};
}

}  // namespace chuhe
