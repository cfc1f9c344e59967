#include "cli/output/batch_table.hpp"

#include "cli/output/display_text.hpp"
#include "cli/output/text_table.hpp"
#include "core/fen.hpp"
#include "core/rules/judge.hpp"
#include "database/openings/opening_names.hpp"
#include "study/game_words.hpp"
#include "study/review/remarks.hpp"
#include "study/review/summary.hpp"

namespace chuhe {
namespace {

std::string painted(const BatchStyle& style, std::string text, Colour colour) {
  return style.has_colour ? style.console.paint(std::move(text), colour) : text;
}

std::string move_remark(const Board& board, const PlyReview& ply, const BatchStyle& style) {
  constexpr KeyedArray<Label, Colour, 3> kColours{Colour::yellow, Colour::magenta, Colour::red};
  const Console& console = style.console;
  const std::string remark = console.say(remark_on(board, ply, style.notation));
  if (ply.critique) {
    const Label label = ply.critique->label;
    return painted(style, console.say(name_of(label)), kColours[label]) + "  " + remark;
  }
  return ply.merit ? remark : ply.is_book_move ? console.say({"book", "谱着"}) : "";
}

// Under the move's remark.
void add_two_lines(TextTable& table, const Board& board, const PlyReview& ply, const BatchStyle& style) {
  const auto add = [&](const Phrase& name, const Board& start, std::span<const Move> line) {
    if (line.empty()) return;
    table.add({"", "", "", "", "", "  " + style.console.say(name) + line_text(start, line, style.notation)});
  };
  add({"refutation: ", "对方可走："}, board.after(ply.move), ply.critique->refutation);
  add({"better: ", "应走："}, board, ply.critique->better_line);
}

std::string plies_table(const Game& game, const GameReview& review, const BatchStyle& style) {
  const Console& console = style.console;
  TextTable table("  ", "<<><>");
  table.add({"", console.say({"Move", "着法"}), console.say({"Score", "评分"}), console.say({"Best", "最佳"}),
             console.say({"Loss", "损失"})});
  for (int index = 0; const PlyReview& ply : review.plies) {
    const Position& position = game.position_at(index++);
    table.add({move_number_of(position), write_move(position.board(), ply.move, style.notation),
               console.say(short_score(ply.score)), write_move(position.board(), ply.best, style.notation),
               fmt::format("{:.1f}", ply.loss), move_remark(position.board(), ply, style)});
    if (ply.critique) add_two_lines(table, position.board(), ply, style);
  }
  return table.render();
}

std::string game_table(const Record& record, const GameReview& review, const BatchStyle& style) {
  const Console& console = style.console;
  const auto player = [&](Side side) {
    return record.player(side).empty() ? console.say(name_of(side)) : std::string(record.player(side));
  };
  const auto accuracy = [&](Side side) {
    return review.accuracy[side] ? fmt::format("{:.1f}", *review.accuracy[side]) : "-";
  };
  const std::optional<int> half_points = record.half_points_of(Side::red);
  const char* how_red_fared = half_points ? std::array{"先负", "先和", "先胜"}[*half_points] : "对";
  const Phrase title = phrase("{0}, game {1}: {2} v {3}, {4}", "{0} 第 {1} 局：{2} {5} {3}", record.source,
                              record.index, player(Side::red), player(Side::black), record.result, how_red_fared);
  std::string text = painted(style, printable(console.say(title)), Colour::bold) + '\n';
  if (!review.plies.empty()) text += plies_table(record.game, review, style);
  if (const Opening* opening = opening_of(record.game)) {
    text += console.say(phrase("  Opening: {}\n", "  布局：{}\n", opening->code_and_name()));
  }
  if (const auto verdict = judge(record.game, style.job.rules_for(record))) {
    const bool is_disputed = record.result != "*" && record.result != result_text(verdict->winner);
    const Phrase dispute = phrase(" (by chuhe's rules; the recorded result is {})",
                                  "（这是 chuhe 按规则的判定；棋谱记录的结果是 {}）", record.result);
    text += "  " + console.say(describe(*verdict)) + (is_disputed ? console.say(dispute) : "") + '\n';
  }
  if (!review.plies.empty()) text += "  " + console.say(summary_of(record.game, review, style.notation)) + '\n';
  return text + console.say(phrase("  Accuracy: Red {}, Black {}\n\n", "  准确率：红方 {}，黑方 {}\n\n",
                                   accuracy(Side::red), accuracy(Side::black)));
}

// "  t2, bm g4a4: solved from depth 3, after 1,204 nodes".
std::string test_line(const Record& record, const TestResult& test, const BatchStyle& style) {
  std::string goal(record.tags.find("id").value_or(""));
  const auto add = [&goal](const std::string& part) { goal += (goal.empty() ? "" : ", ") + part; };
  for (const auto& [name, moves] : {std::pair{"bm", test.goal.best}, {"am", test.goal.avoid}}) {
    std::string listed = name;
    for (const Move move : moves) listed += " " + write_move(record.game.position().board(), move, style.notation);
    if (!moves.empty()) add(listed);
  }
  if (test.goal.mate) add(fmt::format("dm {}", *test.goal.mate));
  const auto& moment = test.solved_from;
  const std::string verdict =
      moment ? style.console.say(phrase("solved from depth {}, after {} nodes", "从深度 {}、{} 个节点起解出",
                                        moment->depth, with_commas(moment->nodes)))
             : painted(style, style.console.say({"not solved", "未解出"}), Colour::red);
  return style.console.say(phrase("  {}: {}\n", "  {}：{}\n", printable(goal), verdict));
}

std::string position_lines(const BatchItem& item, const BatchStyle& style) {
  const Record& record = item.record;
  const Position& position = record.game.position();
  const Console& console = style.console;
  const Phrase place = record.line == 0 ? Phrase{} : phrase(", line {}", " 第 {} 行", record.line);
  std::string text = console.say(phrase("{}{}: {}\n", "{}{}：{}\n", printable(record.source), place, to_fen(position)));
  const Rules rules = style.job.rules_for(record);
  if (const auto verdict = judge(record.game, rules)) text += "  " + console.say(describe(*verdict)) + '\n';
  for (const Line& line : item.analysis->lines) {
    text += console.say(phrase("  {}, at depth {}: {}\n", "  {}，深度 {}：{}\n", describe_score(line, position.board()),
                               line.depth, line_text(position.board(), line.moves, style.notation)));
  }
  return text + (item.test ? test_line(record, *item.test, style) : "") + '\n';
}

}  // namespace

std::string to_table(const BatchItem& item, const BatchStyle& style) {
  const Record& record = item.record;
  std::string text = item.review     ? game_table(record, *item.review, style)
                     : item.analysis ? position_lines(item, style)
                                     : "";
  if (!item.error()) return text;
  const Phrase error = phrase("Error: {}", "错误：{}", describe(record, *item.error()));
  return painted(style, printable(style.console.say(error)), Colour::red) + (text.empty() ? "\n\n" : "\n") + text;
}

}  // namespace chuhe
