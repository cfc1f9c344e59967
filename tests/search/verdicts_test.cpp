// Wherever a search stops, a mate or a win by rule that it announces is true.

#include <random>

#include "core/rules/judge.hpp"
#include "search/quick_mate.hpp"
#include "search/searcher.hpp"
#include "search/solve/solver.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

// Plays a decisive line out: the judge must end the game at its last move, no sooner, and as the score says.
void expect_upheld(Game game, const Line& line, const Rules& rules = {}) {
  const Side winner = line.score.is_win() ? game.position().side_to_move() : opponent(game.position().side_to_move());
  for (const Move move : line.moves) {
    ASSERT_FALSE(judge(game, rules)) << "the game is over before " << to_iccs(move);
    game.play(move);
  }
  const auto verdict = judge(game, rules);
  ASSERT_TRUE(verdict);
  EXPECT_EQ(verdict->winner, winner);
  EXPECT_EQ(is_mate(verdict->termination), line.score.is_mate());
  // Another position of a loop may be the first to stand three times.
  EXPECT_LE(std::ssize(line.moves), line.score.plies_to_end());
  EXPECT_TRUE(line.score.is_by_rule() || std::ssize(line.moves) == line.score.plies_to_end());
}

// Plays on for a few plies with one table, whose entries then come from other positions of the game.
int play_on(Game game, const Rules& rules) {
  static Searcher searcher(1);
  searcher.clear();
  int decisive = 0;
  for (int ply = 0; ply < 4 && !judge(game, rules); ++ply) {
    SCOPED_TRACE(fmt::format("{} after {} plies", to_fen(game.start()), game.plies()));
    const Line line = searcher.search({.game = game, .limits = {.nodes = 500}, .rules = rules}).lines.front();
    if (line.score.is_decisive()) expect_upheld(game, line, rules);
    decisive += line.score.is_decisive() ? 1 : 0;
    game.play(line.moves.front());
  }
  return decisive;
}

// Each game shuffles to and fro, so that the search meets loops that reach back into it.
std::vector<Game> games_that_repeat() {
  std::mt19937_64 random(32);
  std::vector<Game> games;
  for (const Position& position : random_positions(32, 120)) {
    Game game(position);
    for (int ply = 0, plies = 3 + static_cast<int>(random() % 5); ply < plies && !judge(game); ++ply) {
      const Board& board = game.position().board();
      const MoveList moves = legal_moves(board);
      const Move* check = std::find_if(moves.begin(), moves.end(),
                                       [&](Move move) { return !board.is_capture(move) && gives_check(board, move); });
      const Move back = ply < 2 ? Move{} : Move(game.moves()[ply - 2].to(), game.moves()[ply - 2].from());
      game.play(moves.contains(back)   ? back
                : check != moves.end() ? *check
                                       : moves[static_cast<int>(random() % moves.size())]);
    }
    if (!judge(game)) games.push_back(game);
  }
  return games;
}

// Returns how many of the answers were decisive. `winner` is the side that is known to win, if one is.
int sweep_node_limits(const Game& game, std::optional<Side> winner, std::uint64_t most_nodes) {
  static std::array<Searcher, 2> searchers{Searcher(1, 1), Searcher(1, 3)};
  int decisive = 0;
  for (std::uint64_t nodes = 30, round = 0; nodes <= most_nodes; nodes += nodes / 3, ++round) {
    SCOPED_TRACE(fmt::format("{} after {} plies, at {} nodes", to_fen(game.start()), game.plies(), nodes));
    Searcher& searcher = searchers[round % 4 == 3 ? 1 : 0];
    searcher.clear();
    const Analysis analysis =
        searcher.search({.game = game, .limits = {.nodes = nodes}, .lines = round % 3 == 2 ? 2 : 1});
    for (const Line& line : analysis.lines) {
      EXPECT_TRUE(line.score.is_estimate() || line.score.is_decisive());
      if (line.score.is_decisive()) expect_upheld(game, line);
    }
    const Score best = analysis.lines.front().score;
    decisive += best.is_decisive() ? 1 : 0;
    if (winner && best.is_decisive()) {
      EXPECT_EQ(best.is_win(), *winner == game.position().side_to_move());
    }
  }
  return decisive;
}

}  // namespace

TEST(Verdicts, AreTrueWhereTheFirstMoveTriedIsMated) {
  for (const char* fen : {"5k1C1/4a3N/5a3/5P3/9/4R4/9/4B4/3rAp3/1cBAK4 w", "3akr3/2R1a4/9/3N5/9/9/9/9/4p4/3K5 w"}) {
    EXPECT_GT(sweep_node_limits(game_of(fen), Side::red, 60'000), 0);
  }
}

TEST(Verdicts, AreTrueInPositionsThatTheSolverHasProved) {
  int decisive = 0;
  for (const Position& position : random_positions(31, 300)) {
    const MateProblem problem{.game = Game(position), .limits = {.nodes = 3000}, .hash_megabytes = 1};
    if (judge(problem.game) || solve(problem).status != Solution::Status::mate) continue;
    decisive += sweep_node_limits(Game(position), position.side_to_move(), 2000);
  }
  EXPECT_GT(decisive, 200);
}

TEST(Verdicts, AQuickMateIsTrueWhicheverMoveItMustBeginWith) {
  int mates = 0;
  for (const Position& position : random_positions(33, 300)) {
    const SearchRequest request{.game = Game(position), .limits = {.nodes = 10'000}};
    for (const Move move : legal_moves(position.board())) {
      const auto mate =
          gives_check(position.board(), move) ? find_quick_mate(request, std::array{move}, {}) : std::nullopt;
      if (!mate) continue;
      EXPECT_EQ(mate->moves.front(), move) << to_fen(position);
      expect_upheld(request.game, *mate);
      ++mates;
    }
  }
  EXPECT_GT(mates, 20);
}

TEST(Verdicts, AreTrueInTheMatePuzzles) {
  const std::string path = kSharedDir + "corpus/puzzles.tsv";
  SKIP_WITHOUT(path);
  int decisive = 0;
  for (int index = 0; const auto& row : read_tsv(path)) {
    if (row.at("proof") != "exact" || index++ % 30 != 0) continue;
    const Game game = game_of(row.at("fen"));
    decisive += sweep_node_limits(game, game.position().side_to_move(), 3000);
  }
  EXPECT_GT(decisive, 100);
}

TEST(Verdicts, NoWinByRuleWhereChecksMayBeMixedWithChases) {
  const Game game = game_of("4ka3/2R6/9/6c2/9/9/9/9/4N4/3AKA3 w");
  for (const Line& line : Searcher(4).search({.game = game, .limits = {.depth = 14}, .lines = 2}).lines) {
    if (line.score.is_decisive()) expect_upheld(game, line);
    EXPECT_LT(std::abs(line.score.value()), Score::kLargestEstimate);
  }
}

TEST(Verdicts, AreUpheldByTheJudgeInGamesThatRepeat) {
  int decisive = 0;
  for (const Game& game : games_that_repeat()) decisive += sweep_node_limits(game, std::nullopt, 1500);
  EXPECT_GT(decisive, 100);
}

TEST(Verdicts, AreUpheldUnderEveryRuleSetWhileTheTableIsKept) {
  for (const RuleSet* set : rule_sets()) {
    SCOPED_TRACE(set->keyword);
    int decisive = 0;
    for (const Game& game : games_that_repeat()) decisive += play_on(game, {.set = set});
    EXPECT_GT(decisive, 30);
  }
}

TEST(Verdicts, APerpetualCheckComesWithItsWholeLine) {
  const Game game = game_of("3k5/R8/9/9/9/9/9/9/1r2p1p2/5K3 w");
  const Line line = Searcher(4).search({.game = game, .limits = {.depth = 12}}).lines.front();
  ASSERT_TRUE(line.score.is_loss() && line.score.is_by_rule());
  expect_upheld(game, line);
}

TEST(Verdicts, AScoreIsAFinishedDepthsOrIsMarkedAsABound) {
  const Game game = game_of("3akab2/1c2n4/9/6CN1/1r7/9/2C3p2/2p6/R8/2BK2B1r w");
  for (std::uint64_t nodes = 500; nodes < 30'000; nodes += nodes / 4) {
    Line finished;
    const Line line = Searcher(1)
                          .search({.game = game, .limits = {.nodes = nodes}}, {},
                                  [&](const Analysis& so_far) { finished = so_far.lines[0]; })
                          .lines[0];
    EXPECT_TRUE(line.bound == Bound::lower || (line.score == finished.score && line.depth == finished.depth)) << nodes;
  }
}

}  // namespace chuhe
