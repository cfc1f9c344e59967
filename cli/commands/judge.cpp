#include "cli/output/console.hpp"
#include "cli/output/text_table.hpp"
#include "cli/shared_flags.hpp"
#include "core/fen.hpp"
#include "core/rules/ruling.hpp"
#include "core/text/names.hpp"
#include "study/game_words.hpp"
#include "study/json.hpp"

namespace chuhe {
namespace {

Json loop_move_json(const Game& game, const Ruling::LoopMove& move) {
  const Board& after = game.position_at(move.ply + 1).board();
  Json chases = Json::array();
  for (const Chase& chase : move.conduct.chases) {
    chases.push_back({{"attacker", kind_of(after.at(chase.attacker)).english},
                      {"from", name_of(chase.attacker)},
                      {"target", kind_of(after.at(chase.target)).english},
                      {"on", name_of(chase.target)},
                      {"direct", chase.direct}});
  }
  return {{"ply", move.ply + 1},
          {"side", keyword_of(opponent(after.side_to_move()))},
          {"move", to_iccs(game.moves()[move.ply])},
          {"kind", move.conduct.checks ? "check"
                   : chases.empty()    ? "idle"
                                       : "chase"},
          {"chases", chases}};
}

Json ruling_json(const Game& game, const Ruling& ruling, Language language) {
  Json json = verdict_json(ruling.verdict, language);
  json.update({{"ply", ruling.ply}, {"fen", to_fen(game.position_at(ruling.ply))}, {"loop", Json::array()}});
  for (const Ruling::LoopMove& move : ruling.loop) json["loop"].push_back(loop_move_json(game, move));
  if (ruling.threatened) json["if_repeated"] = verdict_json(ruling.threatened, language);
  return json;
}

void print_ruling(const Game& game, const Ruling& ruling, const Rules& rules, Notation notation, Console& console) {
  if (ruling.verdict) {
    console.print_line(phrase("{}  {}", "{}  {}", result_text(ruling.verdict->winner), describe(*ruling.verdict)));
  } else {
    console.print_line(phrase("*  The game is not over: {} to move", "*  棋局尚未结束：{}走棋",
                              name_of(game.position().side_to_move())));
  }
  if (ruling.ply < game.plies()) {
    console.print_line(phrase("That was after move {} of the {} given; the rest do not count.",
                              "棋局在所给 {1} 步中的第 {0} 步之后就已结束，后面的着法不再计入。", ruling.ply,
                              game.plies()));
  }
  if (ruling.threatened) {
    console.print_line(phrase("This position has stood twice. If the same moves are played once more: {}",
                              "这个局面已出现两次。如果同样的着法再走一遍：{}", describe(*ruling.threatened)));
  }
  if (ruling.loop.empty()) return;
  TextTable table("  ");
  for (const Ruling::LoopMove& move : ruling.loop) {
    const Position& position = game.position_at(move.ply);
    table.add({move_number_of(position), console.say(name_of(position.side_to_move())),
               write_move(position.board(), game.moves()[move.ply], notation), console.say(describe(game, move))});
  }
  console.print("\n" + table.render() + "\n");
  console.print_line(
      rules.repetition == Rules::Repetition::checks_only
          ? Phrase{"A side that checks on every move loses, unless both do. Any other repetition is a draw.",
                   "每步都将军的一方判负（双方都如此则和）。其他循环一律判和。"}
          : Phrase{"A side that checks on every move loses; failing that, so does one that chases the same piece on "
                   "every move.\n"
                   "Equal offences, and any other repetition, are a draw.",
                   "每步都将军的一方判负；没有长将时，每步都捉同一个子的一方判负。\n双方同样违例，或其他循环，一律判和"
                   "。"});
}

ExitStatus run_judge(const Arguments& arguments, Console& console) {
  const Game game = read_game(arguments, arguments.operands());
  const Rules rules = read_rules(arguments);
  const Notation notation = read_notation(arguments, console);
  const Ruling ruling = rule_on(game, rules);
  if (arguments.has("json")) {
    console.print(to_line(ruling_json(game, ruling, console.language())));
  } else {
    print_ruling(game, ruling, rules, notation, console);
  }
  return ExitStatus::done;
}

}  // namespace

Command judge_command() {
  return {"judge",
          "[POSITION]",
          {"Say who has won and by which rule, and explain a repetition move by move",
           "裁决胜负并说明依据，逐步解释循环着法"},
          "chuhe judge \"3k5/R8/9/9/9/9/9/9/9/5K3 w\" --moves \"a8a9 d9d8 a9a8 d8d9 a8a9 d9d8 a9a8 d8d9\"",
          {{"moves", "MOVES", {"the moves played, in any notation", "走过的着法，任何记法都可以"}},
           flag::rules(),
           flag::move_limit(),
           flag::notation(),
           flag::json()},
          run_judge};
}

}  // namespace chuhe
