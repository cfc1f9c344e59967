#include "cli/output/analysis_view.hpp"

#include "cli/output/display_text.hpp"
#include "cli/output/text_table.hpp"
#include "core/diagram.hpp"
#include "core/fen.hpp"
#include "core/text/words.hpp"
#include "eval/win_model.hpp"
#include "search/rule_win.hpp"
#include "study/game_words.hpp"

namespace chuhe {

Phrase name_of(Term term) {
  static const KeyedArray<Term, Phrase, kTerms.size()> kNames{{{{"material", "子力"},
                                                                {"placement", "子位"},
                                                                {"mobility", "灵活性"},
                                                                {"king safety", "将帅安全"},
                                                                {"cannon shapes", "炮位"},
                                                                {"links", "连环"},
                                                                {"threats", "牵制与捉子"},
                                                                {"tempo", "先手"}}}};
  return kNames[term];
}

void AnalysisView::show_board(std::optional<Script> script) {
  const Position& position = request_.game.position();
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

void AnalysisView::show_explanation(const Explanation& explanation) {
  TextTable table("", "<>>>");
  table.add({console_.say({"Hand-written terms", "手写评估项"}), console_.say(name_of(Side::red)),
             console_.say(name_of(Side::black)), console_.say({"For Red", "红方净得"})});
  for (const Term term : kTerms) {
    const auto [red, black] = explanation.terms[term].values;
    table.add({"  " + console_.say(name_of(term)), in_pawns(red), in_pawns(black), in_pawns(red - black)});
  }
  if (explanation.drawn_material != 0) {
    table.add({console_.say({"  drawn material", "  例和子力"}), "", "", in_pawns(explanation.drawn_material)});
  }
  table.add({console_.say({"  total", "  合计"}), "", "", in_pawns(explanation.total.value())});
  console_.print(table.render() + '\n');
}

std::string AnalysisView::render_lines(const Analysis& analysis) const {
  const Position& position = request_.game.position();
  TextTable table("", ">");
  for (int rank = 0; const Line& line : analysis.lines) {
    table.add({std::to_string(++rank) + ".",
               console_.say(describe_score(line.score.flipped_for(position.side_to_move()), position.board())),
               line_text(position.board(), line.moves, notation_)});
  }
  const Phrase effort = phrase("Depth {}, {} nodes, {:.2f} s", "深度 {}，{} 个节点，{:.2f} 秒", analysis.depth(),
                               with_commas(analysis.nodes), analysis.seconds);
  return console_.paint(console_.say(effort), Colour::faint) + '\n' + table.render();
}

std::string AnalysisView::take_back_progress() {
  const int rows = std::exchange(rows_in_progress_, 0);
  return rows == 0 ? "" : fmt::format("\r\x1B[{}A\x1B[J", rows);
}

void AnalysisView::show_progress(const Analysis& analysis) {
  if (!console_.is_terminal()) return;
  std::string text = take_back_progress();
  // A row that wrapped or scrolled away could not be taken back.
  for (const std::string lines = render_lines(analysis); const std::string_view row : split_words(lines, "\n")) {
    if (rows_in_progress_ + 1 >= console_.rows()) break;
    text += cut_to_width(row, console_.columns() - 1) + '\n';
    ++rows_in_progress_;
  }
  console_.print(text);
}

void AnalysisView::show_result(const Analysis& analysis) {
  const Position& position = request_.game.position();
  const Line& best = analysis.lines.front();
  const Score score = best.score.flipped_for(position.side_to_move());
  console_.print(take_back_progress() + render_lines(analysis) + '\n');
  console_.print_line(phrase("Best move: {} ({})", "最佳着法：{}（{}）",
                             console_.paint(write_move(position.board(), analysis.best(), notation_), Colour::bold),
                             describe_score(score, position.board())));
  if (!score.is_decisive()) {
    const auto [red, draw, black] = engine_win_model().odds(score, position.board(), Side::red).in_parts(100);
    console_.print_line(phrase("Chances between engines: Red {}%, draw {}%, Black {}%",
                               "引擎对弈的概率：红胜 {}%，和棋 {}%，黑胜 {}%", red, draw, black));
  }
  if (best.score.is_by_rule()) console_.print_line(describe_rule_win(request_.game, best, request_.rules));
}

}  // namespace chuhe
