#include "cli/output/analysis_view.hpp"

#include "cli/api_fields.hpp"
#include "cli/output/display_text.hpp"
#include "cli/output/opening_text.hpp"
#include "cli/output/text_table.hpp"
#include "core/diagram.hpp"
#include "core/fen.hpp"
#include "core/text/words.hpp"
#include "eval/win_model.hpp"
#include "study/game_words.hpp"

namespace chuhe {

void AnalysisView::show_board(const Position& position, std::optional<Script> script) {
  DiagramStyle style{.script = script};
  if (console_.has_colour()) {
    style.paint = [this](std::string name, Side side) {
      return console_.paint(std::move(name), side == Side::red ? Colour::red : Colour::bold);
    };
  }
  console_.print(fmt::format("{}\n{}\n", draw_board(position.board(), style), to_fen(position)));
  console_.print_line(phrase("{} to move{}\n", "{}走棋{}\n", name_of(position.side_to_move()),
                             position.in_check() ? Phrase{", in check", "，正被将军"} : Phrase{}));
}

void AnalysisView::show_background_once(const Json& answer) {
  if (std::exchange(has_shown_background_, true)) return;
  if (const Json& opening = answer["opening"]; !opening.is_null()) {
    console_.print_line(phrase("Opening: {}\n", "布局：{}\n", opening_text(opening, console_)));
  }
  if (const Json probe = answer.value("tablebase", Json()); !probe.is_null() && !answer["best"].is_null()) {
    console_.print_line(phrase("Tablebase: {}\n", "残局库：{}\n", console_.in_script(probe["text"])));
  }
  if (answer.contains("explain")) show_explanation(answer["explain"]);
}

void AnalysisView::show_explanation(const Json& explanation) {
  TextTable table("", "<>>>");
  table.add({console_.say({"Hand-written terms", "手写评估项"}), console_.say(name_of(Side::red)),
             console_.say(name_of(Side::black)), console_.say({"For Red", "差值"})});
  for (const Json& term : explanation["terms"]) {
    const int red = term["red"];
    const int black = term["black"];
    table.add({"  " + console_.in_script(term["name"]), in_pawns(red), in_pawns(black), in_pawns(red - black)});
  }
  if (const int drawn = explanation["drawn_material"]; drawn != 0) {
    table.add({console_.say({"  drawn material", "  例和子力"}), "", "", in_pawns(drawn)});
  }
  table.add({console_.say({"  total", "  合计"}), "", "", in_pawns(explanation["total"])});
  console_.print(table.render() + '\n');
}

std::string AnalysisView::render_lines(const Json& answer) const {
  TextTable table("", ">");
  for (int rank = 0; const Json& line : answer["lines"]) {
    table.add({std::to_string(++rank) + ".", console_.in_script(line["words"]), joined_words(line["san"])});
  }
  const Phrase effort =
      phrase("Depth {}, {} nodes, {:.2f} s", "深度 {}，{} 个节点，{:.2f} 秒", answer["depth"].get<int>(),
             with_commas(answer["nodes"]), answer["seconds"].get<double>());
  return console_.paint(console_.say(effort), Colour::faint) + '\n' + table.render();
}

std::string AnalysisView::take_back_progress() {
  const int rows = std::exchange(rows_in_progress_, 0);
  return rows == 0 ? "" : fmt::format("\r\x1B[{}A\x1B[J", rows);
}

void AnalysisView::show_progress(const Json& answer) {
  show_background_once(answer);
  std::string text = take_back_progress();
  // A row that wrapped or scrolled away could not be taken back.
  for (const std::string lines = render_lines(answer); const std::string_view row : split_words(lines, "\n")) {
    if (rows_in_progress_ + 1 >= console_.rows()) break;
    text += cut_to_width(row, console_.columns() - 1) + '\n';
    ++rows_in_progress_;
  }
  console_.print(text);
}

void AnalysisView::show_answer_to_question(const Json& answer, bool is_check) {
  console_.print("\n");
  if (answer.is_null()) {
    return console_.print_line(
        is_check ? Phrase{"The threat is the check, which must be answered.", "现在正被将军，必须先应将。"}
                 : Phrase{"There is no threat: the opponent has no move.", "对方无棋可走，没有威胁。"});
  }
  console_.print(console_.in_script(answer["text"]) + "\n  " + joined_words(answer["san"]) + '\n');
}

void AnalysisView::show_result(const Json& answer) {
  show_background_once(answer);
  if (answer["best"].is_null()) return console_.print(console_.in_script(answer["reason"]) + '\n');
  const Json& best = answer["lines"][0];
  console_.print(take_back_progress() + render_lines(answer) + '\n');
  console_.print_line(phrase("Best move: {} ({})", "最佳着法：{}（{}）", console_.paint(best["san"][0], Colour::bold),
                             console_.in_script(best["words"])));
  if (best.contains("reason")) {
    console_.print(console_.in_script(best["reason"]) + '\n');
  } else if (!best["score"].contains("mate")) {
    const Json& chances = best["wdl"];
    const auto [red, draw, black] = Odds{chances["red"], chances["draw"], chances["black"]}.in_parts(100);
    console_.print_line(phrase("Chances between masters: Red {}%, draw {}%, Black {}%",
                               "大师对弈的概率：红胜 {}%，和棋 {}%，黑胜 {}%", red, draw, black));
  }
  for (const char* question : {"threat", "why"}) {
    if (answer.contains(question)) {
      show_answer_to_question(answer[question], parse_fen(answer["fen"].get<std::string>())->in_check());
    }
  }
  if (answer.value("from_store", false)) console_.note({"This analysis comes from the store.", "这个结果来自分析库。"});
}

}  // namespace chuhe
