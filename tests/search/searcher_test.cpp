#include "search/searcher.hpp"

#include "core/rules/judge.hpp"
#include "search/benchmark.hpp"
#include "search/rule_score.hpp"
#include "search/rule_win.hpp"
#include "search/signature.hpp"
#include "search/time_budget.hpp"
#include "support/files.hpp"
#include "support/loops.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

Analysis analysis_of(const std::string& text, Limits limits, int lines = 1, int threads = 1) {
  return Searcher(4, threads).search({.game = game_of(text), .limits = limits, .lines = lines});
}

// By trying every move.
bool is_mate_within(const Board& board, int moves) {
  const MoveList tries = legal_moves(board);
  return moves > 0 && std::any_of(tries.begin(), tries.end(), [&](Move move) {
           const MoveList replies = legal_moves(board.after(move));
           return std::all_of(replies.begin(), replies.end(),
                              [&](Move reply) { return is_mate_within(board.after(move).after(reply), moves - 1); });
         });
}

// Red is lost unless it checks for ever.
constexpr const char* kOnlyChecksLeft = "3k5/R8/9/9/9/9/9/9/1r2p1p2/5K3 w";

}  // namespace

TEST(Search, CountsMatesFromBothSides) {
  EXPECT_EQ(analysis_of("3k5/9/9/9/9/9/9/9/R8/4K4 w", {.depth = 3}).lines[0].score, Score::mate_in(1));
  EXPECT_EQ(analysis_of("3k5/9/9/9/9/9/9/9/R8/4K4 b", {.depth = 6}).lines[0].score, Score::mated_in(2));
}

// The solver proves both. In each, a lesser win is easy to find.
TEST(Search, FindsAMateWithAQuietMoveWhenFarAhead) {
  for (const char* fen : {"2b1ka3/4a4/2P1b4/4C4/n3Cc3/9/9/6R2/9/5K3 w", "2b1ka3/1P2a4/4b4/1n7/C8/9/5c3/6RC1/9/3K5 w"}) {
    EXPECT_TRUE(analysis_of(fen, {.nodes = 50'000}).lines[0].score.is_mate()) << fen;
  }
}

TEST(Search, WinsByStalemate) {
  const Analysis analysis = analysis_of("3k5/9/4P4/9/9/9/9/9/9/4K4 w", {.depth = 4});
  EXPECT_EQ(analysis.lines[0].score, Score::mate_in(1));
  EXPECT_EQ(judge(game_of("3k5/9/4P4/9/9/9/9/9/9/4K4 w moves " + to_iccs(analysis.best())))->termination,
            Termination::stalemate);
}

TEST(Search, ShortMatesAgreeWithTryingEveryMove) {
  int mates = 0;
  for (const Position& position : random_positions(15, 120)) {
    if (legal_moves(position.board()).empty()) continue;
    const int shortest = is_mate_within(position.board(), 1) ? 1 : is_mate_within(position.board(), 2) ? 2 : 0;
    const Score score =
        Searcher(1).search({.game = Game(position), .limits = {.depth = shortest > 0 ? 9 : 4}}).lines[0].score;
    ASSERT_EQ(score >= Score::mate_in(3) ? score.moves_to_end() : 0, shortest) << to_fen(position);
    mates += shortest > 0 ? 1 : 0;
  }
  EXPECT_GT(mates, 5);
}

TEST(Search, FindsTheProvenDistancesOfShortProblems) {
  const std::string path = kSharedDir + "corpus/puzzles.tsv";
  SKIP_WITHOUT(path);
  for (int index = 0; const auto& row : read_tsv(path)) {
    if (row.at("proof") != "exact" || std::stoi(row.at("mate_in")) > 3 || index++ % 10 != 0) continue;
    const Line line = analysis_of(row.at("fen"), {.nodes = 2'000'000, .mate = std::stoi(row.at("mate_in"))}).lines[0];
    ASSERT_EQ(line.score, Score::mate_in(2 * std::stoi(row.at("mate_in")) - 1)) << row.at("id");
    EXPECT_EQ(static_cast<int>(line.moves.size()), line.score.plies_to_end()) << row.at("id");
  }
}

TEST(Search, PerpetualCheckSavesNothing) {
  EXPECT_TRUE(analysis_of(kOnlyChecksLeft, {.depth = 12}).lines[0].score.is_loss());
}

TEST(Search, AWinThatIsOnlyPresumedSaysSo) {
  const Game game = game_of("2baka3/9/4b4/9/6c2/3R5/4c4/4C4/4N4/3AKA3 w");
  const Line line = as_announced({.moves = {move_of("d4g4")}, .score = -Score::presumed_win_in(5)}, game, {});
  ASSERT_FALSE(line.score.is_decisive());
  EXPECT_THAT(describe_rule_win(game, line, {}).value().english,
              HasSubstr("Red seems to have nothing but a forbidden"));
  EXPECT_FALSE(describe_rule_win(Game(), Searcher(1).search({.limits = {.depth = 3}}).lines[0], {}));
}

// Red can stop the cannon's mate only by chasing it. The same positions also lie on harmless loops, by way of b5.
TEST(Search, ADrawByOneLoopDoesNotHideAWinByAnother) {
  for (const char* fen : {"2baka3/9/4b4/9/6c2/3R5/4c4/4C4/4N4/3AKA3 w", "2baka3/9/4b4/9/6c2/R8/4c4/4C4/4N4/3AKA3 w"}) {
    const Line line = analysis_of(fen, {.nodes = 100'000}).lines[0];
    EXPECT_LE(line.score.value(), -Score::kLargestEstimate) << fen;
  }
}

TEST(Search, AWinByRuleIsNotCalledMateAndStaysOnItsPath) {
  const std::string start = "3k5/R8/9/9/9/9/9/9/9/5K3 w moves a8a9 d9d8 a9a8 d8d9 a8a9 d9d8 a9a8";
  Searcher searcher(4);
  const SearchRequest with_history{.game = game_of(start), .limits = {.depth = 6}};
  const Line line = searcher.search(with_history).lines[0];
  EXPECT_EQ(line.score, Score::rule_win_in(1));
  EXPECT_THAT(describe_rule_win(with_history.game, line, {})->english,
              HasSubstr("Red has nothing but perpetual check"));
  // The same table, and the same position one ply down, but no history.
  const Game bare(with_history.game.position_at(6));
  EXPECT_GT(searcher.search({.game = bare, .limits = {.depth = 5}, .candidates = {move_of("a9a8")}}).lines[0].score,
            Score::draw());
}

TEST(Search, NeverCompletesAForbiddenChase) {
  const Game game = game_of("3k5/9/9/c8/9/9/9/9/R8/4K4 b moves a6b6 a1b1 b6a6 b1a1 a6b6 a1b1 b6a6");
  SearchRequest request{.game = game, .limits = {.depth = 4}, .candidates = {move_of("b1a1")}};
  EXPECT_EQ(Searcher(1).search(request).lines[0].score, -Score::rule_win_in(1));
  request.rules = rules_named("checks-only");
  EXPECT_EQ(Searcher(1).search(request).lines[0].score, Score::draw());
  EXPECT_NE(Searcher(1).search({.game = game, .limits = {.depth = 1}}).best(), move_of("b1a1"));
}

TEST(Search, SeesAForfeitAtTheRootThatItsOwnEstimateWouldMiss) {
  // A chase of a piece with too few guards, which Black could close with h6g6.
  const Game game = game_of("2baka3/9/9/4pRc1r/9/9/4P4/9/7R1/2BAKAB2 w moves h1g1 g6h6 g1h1 h6g6 h1g1 g6h6");
  for (const int depth : {1, 4}) {
    SearchRequest request{
        .game = game, .limits = {.depth = depth}, .lines = kMaxMoves, .rules = rules_named("chinese")};
    const Line last = Searcher(1).search(request).lines.back();
    EXPECT_THAT(names_of(last.moves), ElementsAre("g1h1", "h6g6"));
    EXPECT_EQ(last.score, -Score::rule_win_in(2));
  }
}

TEST(Search, WouldRatherRiskMateThanForfeit) {
  const std::string checks = "9/R2k5/9/9/9/9/9/9/1r2p1p2/5K3 b moves d8d9 a8a9 d9d8 a9a8 d8d9 a8a9 d9d8";
  EXPECT_NE(analysis_of(checks, {.depth = 8}).best(), move_of("a9a8"));
  EXPECT_EQ(analysis_of(checks, {.depth = 6}, 50).lines.back().moves.front(), move_of("a9a8"));
}

TEST(Search, RemembersItsLineNearTheMoveLimitToo) {
  Searcher searcher(4);
  const Game game = game_of("3akab2/9/4b1c2/p3p3p/2r3n2/5NB2/P3P3P/3RC4/4A4/2BAK4 b - - 70 60");
  const std::vector<Move> line = searcher.search({.game = game, .limits = {.depth = 7}}).lines.front().moves;
  EXPECT_EQ(searcher.remembered_move(game.position(), {}), line[0]);
  EXPECT_EQ(searcher.remembered_move(game.position().after(line[0]), {}), line[1]);
}

TEST(Search, SeesTheMoveLimitComing) {
  EXPECT_EQ(analysis_of("4k4/9/9/9/9/9/9/9/R8/3K5 w - - 119 80", {.depth = 6}).lines[0].score, Score::draw());
  EXPECT_TRUE(analysis_of("4k4/9/9/9/9/9/9/9/R8/3K5 w - - 0 80", {.depth = 10}).lines[0].score.is_mate());
}

TEST(Search, ADrawByTheMoveLimitStaysWithItsCounter) {
  Searcher searcher(4);
  const std::string board = "4k4/4a4/9/9/9/9/9/9/R8/3K5 w - - ";
  EXPECT_EQ(
      searcher.search({.game = game_of(board + "117 80"), .limits = {.depth = 16}, .candidates = {move_of("a1b1")}})
          .lines[0]
          .score,
      Score::draw());
  EXPECT_GT(searcher.search({.game = game_of(board + "0 80"), .limits = {.depth = 6}, .candidates = {move_of("a1b1")}})
                .lines[0]
                .score,
            Score(100));
}

TEST(Search, RepeatsExactlyUnderANodeLimit) {
  Searcher searcher(4);
  const SearchRequest request{.limits = {.nodes = 20'000}, .lines = 2};
  const Analysis first = searcher.search(request);
  searcher.clear();
  const Analysis second = searcher.search(request);
  EXPECT_EQ(first.nodes, second.nodes);
  EXPECT_NEAR(first.nodes, 20'000, 100);
  for (const int rank : {0, 1}) {
    EXPECT_TRUE(first.lines[rank].moves == second.lines[rank].moves &&
                first.lines[rank].score == second.lines[rank].score);
  }
}

TEST(Search, LinesAreDistinctOrderedAndLegalOnAnyNumberOfThreads) {
  for (int threads = 1; const Position& position : random_positions(16, 12)) {
    const Analysis analysis = analysis_of(to_fen(position), {.depth = 6}, 4, 1 + threads++ % 3);
    ASSERT_EQ(static_cast<int>(analysis.lines.size()), std::min(4, count_legal_moves(position.board())));
    std::vector<Move> firsts;
    for (const Line& line : analysis.lines) {
      ASSERT_THAT(firsts, Not(Contains(line.moves[0])));
      ASSERT_LE(line.score, analysis.lines[firsts.empty() ? 0 : firsts.size() - 1].score);
      firsts.push_back(line.moves[0]);
      Board board = position.board();
      for (const Move move : line.moves) {
        ASSERT_TRUE(is_legal(board, move)) << to_fen(position);
        board.play(move);
      }
    }
  }
}

TEST(Search, ASoftLimitEndsWithTheFirstDepthThatPassesIt) {
  std::vector<std::uint64_t> counts;
  const Analysis analysis = Searcher(1).search({.limits = {.soft_nodes = 3000}}, {},
                                               [&](const Analysis& so_far) { counts.push_back(so_far.nodes); });
  EXPECT_EQ(analysis.nodes, counts.back());
  EXPECT_GE(counts.back(), 3000U);
  EXPECT_LT(counts[counts.size() - 2], 3000U);
}

// If this fails, the search or the network has changed. Stored analysis must then be told apart: update the signature,
// and give the change's match result in its commit.
TEST(Search, KeepsItsSignature) { EXPECT_EQ(run_benchmark(kSignatureDepth).nodes, kSearchSignature); }

TEST(Search, HasAMoveEvenIfStoppedBeforeItStarts) { EXPECT_EQ(Searcher(1).search({}, Signals{true}).depth(), 1); }

TEST(TimeBudget, NeverSpendsTheWholeClock) {
  for (const int remaining : {20, 300, 60'000}) {
    for (const int moves_to_go : {0, 1, 40}) {
      const GameClock clock{Milliseconds(remaining), Milliseconds(5000), moves_to_go};
      const TimeBudget budget({.clocks = PerSide<GameClock>{clock, {}}}, Side::red);
      EXPECT_TRUE(budget.is_spent(Milliseconds(remaining) * 0.85));
      EXPECT_FALSE(budget.is_spent(Milliseconds(remaining) * 0.01));
    }
  }
}

TEST(TimeBudget, KeepsAReserveHoweverLongTheGame) {
  GameClock clock{Milliseconds(1000), Milliseconds(10)};
  for (int move = 0; move < 200; ++move) {
    const TimeBudget budget({.clocks = PerSide<GameClock>{clock, {}}}, Side::red);
    for (Milliseconds taken{}; !budget.is_spent(taken); ++taken) --clock.remaining;
    ASSERT_GT(clock.remaining, Milliseconds(120));
    clock.remaining += clock.increment;
  }
}

TEST(TimeBudget, SavesTimeOnEasyMovesOnlyUnderAClock) {
  const TimeBudget clock({.clocks = PerSide<GameClock>{GameClock{Milliseconds(26'000)}, {}}}, Side::red);
  EXPECT_FALSE(clock.allows_another_depth(Seconds(1), {.stable_depths = 9, .effort_share = 0.95}));
  EXPECT_TRUE(clock.allows_another_depth(Seconds(1), {.effort_share = 0.4, .score_drop = 50}));
  EXPECT_TRUE(
      TimeBudget({.time = Milliseconds(2000)}, Side::red).allows_another_depth(Seconds(1), {.is_only_move = true}));
}

}  // namespace chuhe
