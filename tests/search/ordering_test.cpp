#include "search/move_picker.hpp"
#include "support/naive_rules.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

// What the side to move gains by capturing on `target` with its cheapest piece, if it wants to.
int naive_exchange(const naive::Grid& grid, Square target) {
  std::optional<Square> cheapest;
  const auto cost = [&](Square at) {
    return grid.pieces[at].type() == PieceType::king ? 10'000 : kSeeValue[grid.pieces[at].type()];
  };
  for (const Square from : kSquares) {
    if (naive::reaches(grid, from, target) && (!cheapest || cost(from) < cost(*cheapest))) cheapest = from;
  }
  if (!cheapest) return 0;
  const naive::Grid next = grid.after({*cheapest, target});
  if (grid.pieces[*cheapest].type() == PieceType::king && naive::is_in_check(next, grid.to_move)) return 0;
  return std::max(0, kSeeValue[grid.pieces[target].type()] - naive_exchange(next, target));
}

}  // namespace

TEST(Exchange, ACannonStopsDefendingWhenItsScreenLeaves) {
  // The chariot is itself the screen, so once it has captured, the cannon cannot take it.
  EXPECT_TRUE(see_ge(board_of("3k5/c8/9/R8/9/p8/9/9/9/4K4 w"), move_of("a6a4"), kSeeValue[PieceType::pawn]));
  EXPECT_FALSE(see_ge(board_of("3k5/c8/n8/R8/9/p8/9/9/9/4K4 w"), move_of("a6a4"), 0));
}

TEST(Exchange, AgreesWithPlayingTheCapturesOut) {
  int captures = 0;
  int differences = 0;
  for (const Position& position : random_positions(11, 1500)) {
    const naive::Grid grid(position.board());
    for (const Move move : legal_captures(position.board())) {
      const int gain = kSeeValue[grid.pieces[move.to()].type()] - naive_exchange(grid.after(move), move.to());
      differences += see_ge(position.board(), move, gain) && !see_ge(position.board(), move, gain + 1) ? 0 : 1;
      ++captures;
    }
  }
  // The two may pick differently among equal attackers, and only the naive one sees a check from elsewhere.
  EXPECT_LT(differences, captures / 100);
}

TEST(CheckHints, MissNoQuietCheck) {
  for (const Position& position : random_positions(12, 2000)) {
    const Board& board = position.board();
    const CheckHints hints(board);
    for (const Move move : legal_moves(board)) {
      if (board.is_capture(move) || !gives_check(board, move)) continue;
      ASSERT_TRUE(hints.checks(board.at(move.from()).type(), move)) << to_fen(position) << to_iccs(move);
    }
  }
}

TEST(MovePicker, GivesEveryLegalMoveOnceWhateverItsHints) {
  const auto history = std::make_unique<MoveHistory>();
  Move stale = move_of("h2e2");
  for (const Position& position : random_positions(13, 500)) {
    const MoveList legal = legal_moves(position.board());
    if (legal.empty()) continue;
    for (const MovePicker::Hints& hints :
         {MovePicker::Hints{stale, legal[0]}, MovePicker::Hints{legal[legal.size() / 2], stale}}) {
      std::vector<Move> picked;
      for (MovePicker picker(position.board(), *history, hints); const Move move = picker.next();) {
        picked.push_back(move);
      }
      ASSERT_TRUE(std::is_permutation(picked.begin(), picked.end(), legal.begin(), legal.end())) << to_fen(position);
    }
    stale = legal[0];
  }
}

TEST(MovePicker, TriesTheHashedMoveThenTheBestCaptureAndALosingOneLast) {
  const Board board = board_of("3k5/9/9/4r4/4p4/9/n3R3r/9/9/5K3 w");
  const auto history = std::make_unique<MoveHistory>();
  std::vector<std::string> order;
  for (MovePicker picker(board, *history, {move_of("f0f1")}); const Move move = picker.next();) {
    order.push_back(to_iccs(move));
  }
  EXPECT_THAT(std::vector(order.begin(), order.begin() + 2), ElementsAre("f0f1", "e3i3"));
  EXPECT_EQ(order.back(), "e3e5");
}

}  // namespace chuhe
