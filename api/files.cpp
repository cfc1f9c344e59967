// Games in and out, in every format. The bytes come in the request, so no path is ever read.

#include <fmt/ranges.h>

#include "api/game_file.hpp"
#include "api/importing.hpp"
#include "api/name_folding.hpp"
#include "api/routes.hpp"
#include "core/fen.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/branches.hpp"
#include "records/collection.hpp"
#include "records/marks.hpp"
#include "study/review/own_remarks.hpp"
#include "study/review/review_json.hpp"

namespace chuhe::api {
namespace {

// "许银川 – 吕钦 · 五羊杯 · 2005.01.09", of the parts that are known.
std::string title_of(const Record& record) {
  const auto is_unknown = [](std::string_view part) { return part.find_first_not_of("?.") == std::string_view::npos; };
  const auto player = [&](Side side) { return is_unknown(record.player(side)) ? "?" : record.player(side); };
  std::vector<std::string> parts{std::string(record.tags.title()), std::string(record.tags.find("Date").value_or(""))};
  if (player(Side::red) != "?" || player(Side::black) != "?") {
    parts.insert(parts.begin(), fmt::format("{} – {}", player(Side::red), player(Side::black)));
  }
  std::erase_if(parts, is_unknown);
  return fmt::to_string(fmt::join(parts, " · "));
}

void add_remark_parts(Json& branch, int ply, const Remark& remark, bool is_reviewed) {
  for (const Label label : kLabels) {
    if (remark.mark == parse_mark(symbol_of(label))) branch["labels"][std::to_string(ply)] = keyword_of(label);
  }
  if (remark.mark == parse_mark("!")) branch["labels"][std::to_string(ply)] = "good";
  if (const std::string_view words = is_reviewed ? reviews_part(remark.comment) : ""; !words.empty()) {
    branch["review_comments"][std::to_string(ply)] = words;
  }
}

// Adds `san`, `labels` and `review_comments` beside each list of `moves`.
void add_branch_texts(Json& json, const Record& record, Notation notation) {
  const std::vector<Branch> branches = branches_of(record.tree);
  const bool is_reviewed = has_review(record);
  std::vector<Board> boards(record.tree.size(), record.game.start().board());
  for (std::size_t index = 0; index < branches.size(); ++index) {
    Json& branch = index == 0 ? json : json["variations"][index - 1];
    Json texts = Json::array();
    for (int ply = branches[index].first_ply; const int node : branches[index].nodes) {
      const Board& before = boards[record.tree.parent(node)];
      texts.push_back(write_move(before, record.tree[node].move, notation));
      boards[node] = before.after(record.tree[node].move);
      add_remark_parts(branch, ply++, record.tree[node].remark, is_reviewed);
    }
    branch["san"] = std::move(texts);
  }
}

// The mistakes and blunders in the JSON Lines of a batch.
Json exercises_in(std::string_view text) {
  Json exercises = Json::array();
  if (!text.starts_with('{') && !text.starts_with("[\n{")) return exercises;
  for (const std::string_view line : split_words(text, "\n")) {
    const auto item = parse_item(item_text_in(line));
    const Record record = item ? record_of_json(*item, 0) : Record{};
    const GameReview review = (item ? review_of_json(*item, record.game) : std::nullopt).value_or(GameReview{});
    for (int index = 0; const PlyReview& ply : review.plies) {
      const Position& position = record.game.position_at(index++);
      if (ply.is_mistake_or_worse()) exercises.push_back({{"fen", to_fen(position)}, {"best", to_iccs(ply.best)}});
    }
  }
  return exercises;
}

std::string content_of(const Request& request) {
  return request.has("bytes") ? request.bytes("bytes") : request.text("text");
}

Json import_items(const std::string& bytes, const Ceilings& ceilings, const Request& request, const Signals& signals) {
  Collection collection = uploaded_collection(request);
  Json items = Json::array();
  std::int64_t moves = 0;
  std::string titles;
  while (const auto record = collection.next()) {
    moves += record->tree.size() - 1;  // the root is no move
    if (std::ssize(items) == ceilings.imported_items || moves > ceilings.imported_moves) {
      throw Refusal{Refusal::Kind::too_large,
                    phrase("the page takes up to {} games and {} moves at once; cut the file down with chuhe convert",
                           "页面一次最多导入 {} 局、{} 着；请先用 chuhe convert 筛选", ceilings.imported_items,
                           ceilings.imported_moves)};
    }
    if (signals.stop) {
      throw Refusal{Refusal::Kind::unavailable, {"the import was stopped before its end", "导入还没完成就被停止了"}};
    }
    items.push_back(shown_item_json(*record, request));
    titles += title_of(*record);
  }
  return {{"items", std::move(items)},
          {"folding", folding_for(titles)},
          {"exercises", exercises_in(bytes)},
          {"encoding_notes", encoding_notes(collection.encoding_doubts(), request)}};
}

}  // namespace

Collection uploaded_collection(const Request& request) {
  constexpr std::size_t kLongestName = 1024;  // every item repeats it
  const std::string name = request.text("name", request.say({"the text", "文本"}));
  return {name.size() <= kLongestName ? name : excerpt(name), content_of(request), request.text("encoding")};
}

Json shown_item_json(const Record& record, const Request& request) {
  Json json = record_json(record, request.language());
  json["title"] = title_of(record);
  if (record.status() != Record::Status::refused) add_branch_texts(json, record, request.notation());
  return json;
}

Json file_json(Record record, RecordFormat format, const Request& request) {
  const std::string bytes = write_game(record, format, request).bytes;
  if (!is_binary(format) && !request.is_set("gbk")) return {{"text", bytes}};
  return {{"bytes", std::vector<std::uint8_t>(bytes.begin(), bytes.end())}};
}

Task prepare_import(Context& context, const Request& request) {
  check_encoding(request);
  return {Work::short_job, true,
          [&context, request, bytes = content_of(request)](const Signals& signals, const Progress&) {
            return import_items(bytes, context.settings.ceilings, request, signals);
          }};
}

Task prepare_export(Context& /*context*/, const Request& request) {
  if (!request.has("game") && !request.has("fen") && !request.has("moves")) {
    throw Refusal{{"give a game, or fen and moves", "请给出 game，或 fen 和 moves"}};
  }
  return {Work::short_job, false, [request](const Signals&, const Progress&) {
            return file_json(request.record(), request.keyword("format", kRecordFormats, RecordFormat::pgn), request);
          }};
}

}  // namespace chuhe::api
