#include "search/line_odds.hpp"

#include "core/notation/move_list.hpp"
#include "eval/network/network_evaluator.hpp"
#include "search/searcher.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

Odds odds_after_search(const std::string& fen) {
  const Game game = game_of(fen);
  const Analysis analysis = Searcher(4).search({.game = game, .limits = {.nodes = 100'000}});
  return odds_of(analysis.lines.front(), game.position().board(), Side::red);
}

// Of a line whose score is `gain` more than the network's value where the line ends.
double stall_with(const std::string& fen, const std::string& moves, int gain, int depth) {
  const Game game = *play_moves(game_of(fen), moves);
  const int value = evaluate(Network::builtin(), game.position().board()).value();
  const Line line{.moves = {game.moves().begin(), game.moves().end()},
                  .score = Score((game.plies() % 2 == 0 ? value : -value) + gain),
                  .depth = depth};
  return stall_of(line, {.game = Game(game.start())});
}

}  // namespace

TEST(LineOdds, OnlyADeepSearchOfAnEndingCanStall) {
  const std::string ending = "3aka3/9/4c4/9/9/9/9/R8/9/3K5 w";
  EXPECT_GT(stall_with(ending, "", -20, 30), 0.7);
  EXPECT_EQ(stall_with(ending, "", 200, 30), 0);
  EXPECT_EQ(stall_with(ending, "", -20, 6), 0);
  EXPECT_EQ(stall_with("startpos", "", 0, 30), 0);
}

TEST(LineOdds, ARecaptureIsNoProgress) {
  EXPECT_GT(stall_with("3aka3/9/4c4/9/9/9/9/R6r1/9/3K5 w", "a2h2", -20, 30), 0.7);
}

TEST(LineOdds, ALeadThatTheMoveLimitHasFadedMayStillBeGrowing) {
  EXPECT_EQ(stall_with("3aka3/9/4c4/9/9/9/9/R8/9/3K5 w - - 100 80", "", -20, 30), 0);
}

TEST(LineOdds, ASearchGivesItsLinesTheirStall) {
  const Game fortress = game_of("4ck3/9/3a1a3/9/9/9/9/R8/9/3K5 w");
  EXPECT_GT(Searcher(4).search({.game = fortress, .limits = {.depth = 18}}).lines.front().stall, 0);
}

// The textbooks' results.
TEST(LineOdds, TellAFortressFromAWin) {
  EXPECT_GT(odds_after_search("2bak4/4a4/4b4/9/9/9/9/R8/9/3K5 w").draw, 0.5);
  EXPECT_GT(odds_after_search("2bak4/4a4/9/9/9/9/9/R8/9/3K5 w").win, 0.8);
}

}  // namespace chuhe
