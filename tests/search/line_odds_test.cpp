#include "search/line_odds.hpp"

#include "search/searcher.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

const std::string kChariotEnding = "3aka3/9/4c4/p8/9/9/9/R8/9/3K5 w";

Odds odds_after_search(const std::string& fen) {
  const Game game = game_of(fen);
  const Analysis analysis = Searcher(4).search({.game = game, .limits = {.nodes = 100'000}});
  return odds_of(analysis.lines.front(), game.position().board(), Side::red);
}

// Of a line that shuffles for so many plies, and then ends with `last`.
double stall_after(const std::string& fen, int plies, const std::string& last = "", int score = 300, int depth = 30) {
  const std::array shuffle{move_of("a2a1"), move_of("e7e6"), move_of("a1a2"), move_of("e6e7")};
  Line line{.score = Score(score), .depth = depth};
  for (int ply = 0; ply < plies; ++ply) line.moves.push_back(shuffle[ply % 4]);
  if (!last.empty()) line.moves.push_back(move_of(last));
  return stall_of(line, board_of(fen));
}

}  // namespace

TEST(LineOdds, OnlyALongLineOfADeepSearchCanStall) {
  EXPECT_EQ(stall_after(kChariotEnding, 28), 1);
  EXPECT_EQ(stall_after(kChariotEnding, 20), 0.5);
  EXPECT_EQ(stall_after(kChariotEnding, 4), 0);
  EXPECT_EQ(stall_after(kChariotEnding, 28, "", 300, 6), 0);
}

TEST(LineOdds, OnlyTheLeadersCaptureIsProgress) {
  EXPECT_EQ(stall_after(kChariotEnding, 28, "a2a6"), 0);
  EXPECT_EQ(stall_after(kChariotEnding, 28, "a2a6", -300), 1);
}

TEST(LineOdds, ALargeArmyDoesNotStall) {
  EXPECT_EQ(stall_after("3aka3/9/4c4/p8/9/9/2P3P2/R8/9/3K5 w", 28), 1);
  EXPECT_EQ(stall_after("3aka3/9/4c4/p8/9/9/2P3P1P/R8/9/3K5 w", 28), 0);
}

TEST(LineOdds, AStallTakesFromTheLeadersChances) {
  const Game fortress = game_of("4ck3/9/3a1a3/9/9/9/9/R8/9/3K5 w");
  const Board& board = fortress.position().board();
  const Line line = Searcher(4).search({.game = fortress, .limits = {.depth = 22}}).lines.front();
  EXPECT_LT(odds_of(line, board, Side::red).win, engine_win_model().odds(line.score, board, Side::red).win - 0.05);
}

// The textbooks' results.
TEST(LineOdds, TellAFortressFromAWin) {
  EXPECT_GT(odds_after_search("2bak4/4a4/4b4/9/9/9/9/R8/9/3K5 w").draw, 0.5);
  EXPECT_GT(odds_after_search("2bak4/4a4/9/9/9/9/9/R8/9/3K5 w").win, 0.8);
}

}  // namespace chuhe
