#include "search/solve/solver.hpp"

#include "core/rules/judge.hpp"
#include "records/text/pgn_writer.hpp"
#include "study/solution_words.hpp"
#include "support/record_checks.hpp"

namespace chuhe {
namespace {

bool mates_within(const Board& board, int moves);

// By trying every move, as a reference that knows nothing of proof numbers.
bool mates_after(const Board& board, Move move, int moves) {
  const MoveList replies = legal_moves(board.after(move));
  return std::all_of(replies.begin(), replies.end(),
                     [&](Move reply) { return mates_within(board.after(move).after(reply), moves - 1); });
}

bool mates_within(const Board& board, int moves) {
  const MoveList own = moves > 0 ? legal_moves(board) : MoveList{};
  return std::any_of(own.begin(), own.end(), [&](Move move) { return mates_after(board, move, moves); });
}

Solution solution_of(const std::string& text, bool checks_only = false, Limits limits = {.nodes = 1'000'000}) {
  return solve({.game = game_of(text), .limits = limits, .checks_only = checks_only});
}

}  // namespace

TEST(Solver, AgreesWithTryingEveryMoveOnDistancesAndOnOtherFirstMoves) {
  int mates = 0;
  for (const Position& position : random_positions(40, 400)) {
    if (judge(Game(position))) continue;
    const Board& board = position.board();
    const int shortest = mates_within(board, 1) ? 1 : mates_within(board, 2) ? 2 : 0;
    const Solution solution = solve({.game = Game(position), .limits = {.mate = 2}});
    ASSERT_EQ(solution.mate, shortest) << to_fen(position);
    if (shortest == 0) continue;
    ++mates;
    const MoveList moves = legal_moves(board);
    EXPECT_EQ(1 + std::count_if(solution.others.begin(), solution.others.end(),
                                [&](auto other) { return other.mate <= shortest; }),
              std::count_if(moves.begin(), moves.end(), [&](Move move) { return mates_after(board, move, shortest); }))
        << to_fen(position);
    EXPECT_EQ(solution.claim, Solution::Claim::shortest);
  }
  EXPECT_GT(mates, 10);
}

TEST(Solver, TellsNoMateFromNotKnowing) {
  const std::string lone_horse = "4k4/9/9/9/9/9/9/2N6/9/3K5 w";
  EXPECT_EQ(solution_of(lone_horse, true).status, Solution::Status::no_mate);
  EXPECT_EQ(solution_of(lone_horse, false, {.nodes = 20'000'000}).status, Solution::Status::mate);  // by stalemate
  EXPECT_THAT(solution_of("startpos", false, {.nodes = 20'000}),
              AllOf(Field(&Solution::status, Solution::Status::unknown), Field(&Solution::was_cut_short, true),
                    Field(&Solution::has_no_mate_by_checks, true)));
  // The chariot can check for ever, which wins nothing.
  EXPECT_EQ(solution_of("3k5/R8/9/9/9/9/9/9/4A4/4K4 w", true).status, Solution::Status::no_mate);
}

TEST(Solver, DoesNotTakeAPerpetualCheckForADefence) {
  // A textbook win for chariot and pawn, which Black's chariot can put off only by checking from behind.
  EXPECT_THAT(
      solution_of("2r1ka3/4a4/3P5/9/9/7R1/9/9/9/4K4 w", false, {.nodes = 2'000'000}),
      AllOf(Field(&Solution::status, Solution::Status::unknown), Field(&Solution::escapes_by_perpetual_check, true)));
  // A pawn on the last rank mates nobody, and Black has nothing to check with.
  EXPECT_EQ(solution_of("P8/4k4/3a5/9/9/9/9/9/9/3K5 w", false, {.nodes = 2'000'000}).status, Solution::Status::no_mate);
}

TEST(Solver, RespectsTheMoveLimit) {
  EXPECT_EQ(solution_of("4k4/9/9/9/9/9/9/9/R8/3K5 w - - 117 90").mate, 2);
  EXPECT_EQ(solution_of("4k4/9/9/9/9/9/9/9/R8/3K5 w - - 118 90").status, Solution::Status::no_mate);
}

TEST(ProofCheck, RefusesAStrategyWithAGapOrALoop) {
  const Game game = game_of("4k4/9/9/9/9/9/9/9/R8/3K5 w");
  Strategy strategy = solve({.game = game}).strategy;
  const auto plies = [&] { return ProofCheck(game, {}, Side::red, strategy).plies_to_mate(); };
  EXPECT_EQ(plies(), 3);
  std::erase_if(strategy, [&game](const auto& entry) { return entry.first != game.position().key(); });
  EXPECT_EQ(plies(), std::nullopt);
  // The general's one reply to each check leads back to where it began.
  const Game loop = game_of("3k5/R8/9/9/9/9/9/9/9/4K4 w moves a8a9 d9d8 a9a8 d8d9");
  strategy = {{loop.start().key(), move_of("a8a9")}, {loop.position_at(2).key(), move_of("a9a8")}};
  EXPECT_EQ(ProofCheck(Game(loop.start()), {}, Side::red, strategy).plies_to_mate(), std::nullopt);
}

TEST(Solver, AvoidsAPositionThatHasStoodTwice) {
  const std::string start = "5a3/4a4/4k4/9/9/9/9/3R5/5K3/9 b moves e8f7 f1f0 f7e8 f0f1 e8f7 f1f0 f7e8";
  const Solution solution = solution_of(start, false, {.nodes = 20'000'000});
  ASSERT_EQ(solution.status, Solution::Status::mate);
  Game game = game_of(start);
  for (const Move move : solution.line) {
    ASSERT_EQ(judge(game), std::nullopt);
    game.play(move);
  }
  EXPECT_EQ(judge(game).value().winner, Side::red);
}

TEST(Solver, ProvesTheLongProblemsEvenInASmallTableAndSavesEveryDefence) {
  SKIP_WITHOUT(kSharedDir + "corpus/puzzles.tsv");
  for (int row = 0; const auto& puzzle : read_tsv(kSharedDir + "corpus/puzzles.tsv")) {
    if (puzzle.at("mate_in").empty() || std::stoi(puzzle.at("mate_in")) < 8 || row++ % 4 != 0) continue;
    const MateProblem problem{.game = game_of(puzzle.at("fen")), .checks_only = true, .hash_megabytes = 1};
    const Solution solution = solve(problem);
    ASSERT_EQ(solution.status, Solution::Status::mate) << puzzle.at("id");
    const Record proof = records_of(to_pgn(proof_record(solution, problem, Language::english), Notation::wxf)).at(0);
    EXPECT_EQ(proof.status(), Record::Status::read);
    EXPECT_EQ(proof.game.plies(), 2 * solution.mate - 1);
    EXPECT_EQ(count_legal_moves(proof.game.position().board()), 0);
  }
}

}  // namespace chuhe
