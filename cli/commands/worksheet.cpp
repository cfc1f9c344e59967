#include "cli/commands/worksheet.hpp"

#include "cli/api_fields.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/progress_bar.hpp"
#include "cli/picture_flags.hpp"
#include "core/fen.hpp"
#include "core/notation/move_list.hpp"
#include "pictures/draw/worksheet.hpp"
#include "pictures/files/pdf.hpp"
#include "pictures/files/svg.hpp"
#include "platform/folders.hpp"
#include "platform/interrupt.hpp"
#include "study/game_words.hpp"

namespace chuhe {
namespace {

constexpr std::size_t kMostSheetProblems = 2000;

// A game that has a start of its own is a problem with its answer. Of any other, the last position is the problem.
bool starts_with_problem(const Record& record) {
  return record.kind == Record::Kind::position ? record.game.plies() == 0
                                               : record.game.start().board() != Position::start().board();
}

class Answerer {
 public:
  Answerer(const Arguments& arguments, Console& console)
      : console_(console),
        notation_(read_page_notation(arguments, console)),
        nodes_(read_limits(arguments).nodes.value_or(200'000)) {}

  // The file's own, if it has one.
  std::string answer(const Record& record, const Position& position, const Signals& signals) {
    std::vector<Move> moves;
    if (starts_with_problem(record)) {
      for (const int node : record.tree.main_line()) moves.push_back(record.tree[node].move);
    }
    if (!moves.empty()) return numbered(position.board(), moves);
    const auto best = parse_alternatives(position.board(), record.tags.find("bm").value_or(""));
    if (!best || best->empty()) return worked_out(position, signals);
    std::string text;
    for (const Move move : *best) text += (text.empty() ? "" : " / ") + write_move(position.board(), move, notation_);
    return text;
  }

 private:
  std::string numbered(const Board& board, std::span<const Move> moves) const {
    std::string text;
    for (int ply = 0; const std::string& move : write_line(board, moves, notation_)) {
      text += (ply % 2 == 0 ? fmt::format("({}) ", ply / 2 + 1) : "") + move + "  ";
      ++ply;
    }
    return text;
  }

  std::string worked_out(const Position& position, const Signals& signals) {
    constexpr std::size_t kPliesShown = 5;
    const Json fields{
        {"fen", to_fen(position)}, {"nodes", nodes_}, {"fresh", true}, {"lang", console_.say({"en", "zh"})}};
    const auto line_of = [&](const Json& names, std::size_t most) {
      const Game game = or_refuse(play_moves(Game(position), joined_words(names, " ")));
      return numbered(position.board(), game.moves().first(std::min(most, game.moves().size())));
    };
    if (const Json mate = session_.call("solve", fields, {}, signals); mate["status"] == "mate") {
      return line_of(mate["pv"], kMaxGamePlies) +
             console_.say(phrase("(mate in {})", "（{} 步杀）", mate["mate"].get<int>()));
    }
    const Json lines = session_.call("analysis", fields, {}, signals)["lines"];
    if (lines.empty()) return console_.say({"The game is over", "棋局已经结束"});
    return line_of(lines[0]["pv"], kPliesShown) +
           console_.say(phrase("(the engine's choice, not proved: {})", "（引擎的选择，未经证明：{}）",
                               lines[0]["words"].get<std::string>()));
  }

  Console& console_;
  Notation notation_;
  std::int64_t nodes_;
  api::Session session_{{.hash_megabytes = 16}};
};

void write_pages(const std::vector<Drawing>& pages, bool is_pdf, const std::optional<std::string>& path,
                 Console& console) {
  write_whole(path, is_pdf ? to_pdf(pages) : to_html(pages), console);
  std::u32string missing;
  for (const Drawing& page : pages) missing += is_pdf ? page.missing_characters() : U"";
  if (const auto warning = api::describe_missing(missing)) console.complain(*warning);
}

// Empty if the answers have no file of their own.
std::optional<std::string> read_answers_path(bool is_pdf, const Arguments& arguments,
                                             std::span<const std::string> inputs) {
  auto path = arguments.text("answers");
  if (!path || *path == "none") return std::nullopt;
  const std::string output = arguments.text("output").value_or("");
  if ((extension_of(*path) == ".pdf") != is_pdf || with_links_followed(*path) == with_links_followed(output)) {
    throw Refusal{{"--answers should name another file than --output, of the same format",
                   "--answers 应指定另一个文件，格式要和 --output 相同"}};
  }
  check_output_path(*path, arguments, inputs);
  return path;
}

}  // namespace

ExitStatus write_worksheet(bool is_pdf, const Arguments& arguments, Console& console) {
  refuse_flags(arguments, {"moves", "last-move", "arrows", "marks", "width", "delay"},
               {"a picture of one position", "单个局面的图片"});
  if (is_pdf) refuse_picture_on_terminal(arguments, console);
  const api::Request fields(read_picture_fields(arguments, console));
  const SheetPlan plan{api::board_look(fields, BoardStyle::print),
                       arguments.choice<int>("per-page", {{"6", 2}, {"9", 3}}).value_or(2), fields.text("caption"),
                       console.language()};
  Collection collection = open_collection_with_pictures(arguments);
  const auto path = checked_output_path(arguments, collection.files());
  const auto answers_path = read_answers_path(is_pdf, arguments, collection.files());
  const bool has_answers = arguments.text("answers") != "none";
  Answerer answerer(arguments, console);

  Selection selection(std::move(collection), read_filters(arguments));
  ReadSummary summary(console);
  std::vector<Record> records;
  while (auto record = selection.next()) {
    summary.report(*record);
    if (record->status() != Record::Status::refused) records.push_back(std::move(*record));
    if (records.size() <= kMostSheetProblems) continue;
    throw Refusal{phrase("a worksheet has up to {} problems; split the file", "一份练习卷最多 {} 题；请把文件拆开",
                         kMostSheetProblems)};
  }
  const ExitStatus status = summary.close(selection);
  if (records.empty()) return ExitStatus::unusable;

  std::vector<SheetProblem> problems;
  const Signals& signals = catch_interrupt();
  for (ProgressBar progress(console); const Record& record : records) {
    const Position& position = starts_with_problem(record) ? record.game.start() : record.game.position();
    problems.push_back({position.board(), std::string(record.tags.title()),
                        has_answers ? answerer.answer(record, position, signals) : ""});
    if (signals.stop) return ExitStatus::interrupted;
    progress.update(1.0 * problems.size() / records.size());
  }
  std::vector<Drawing> pages = problem_pages(problems, plan);
  const std::vector<Drawing> answers = answer_pages(problems, plan);
  if (!answers_path) pages.insert(pages.end(), answers.begin(), answers.end());
  write_pages(pages, is_pdf, path, console);
  if (answers_path) write_pages(answers, is_pdf, answers_path, console);
  return status;
}

}  // namespace chuhe
