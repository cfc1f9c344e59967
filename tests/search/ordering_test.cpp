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

// The pieces of `side` that could take an enemy on `target`.
std::vector<PieceType> naive_attackers(const Board& board, Side side, Square target) {
  naive::Grid grid(board);
  grid.to_move = side;
  grid.pieces[target] = Piece(opponent(side), PieceType::pawn);
  std::vector<PieceType> attackers;
  for (const Square from : board.pieces(side)) {
    if (from != target && naive::reaches(grid, from, target)) attackers.push_back(board.at(from).type());
  }
  return attackers;
}

int class_of(PieceType type) {
  return type == PieceType::king                                 ? 3
         : type == PieceType::chariot                            ? 2
         : type == PieceType::horse || type == PieceType::cannon ? 1
                                                                 : 0;
}

const Circumstances kNoCircumstances;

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

TEST(CheckHints, KnowWhichMovesUncoverACheck) {
  const CheckHints hints(board_of("4k4/9/9/9/4N4/9/9/R8/4R4/3K5 w"));
  EXPECT_TRUE(hints.checks(PieceType::horse, move_of("e5c4")));
  EXPECT_FALSE(hints.checks(PieceType::chariot, move_of("a2a3")));
}

TEST(Dangers, AgreeWithTryingEachPieceOnEachPoint) {
  for (const Position& position : random_positions(14, 200)) {
    const Board& board = position.board();
    const Side us = board.side_to_move();
    const Dangers dangers(board);
    for (const Square at : kSquares) {
      const std::vector<PieceType> defenders = naive_attackers(board, us, at);
      const std::vector<PieceType> attackers = naive_attackers(board, opponent(us), at);
      const auto is_lost = [&](PieceType piece, bool is_defended) {
        return std::ranges::any_of(attackers,
                                   [&](PieceType by) { return !is_defended || class_of(by) < class_of(piece); });
      };
      if (const Piece piece = board.at(at); piece && piece.side() == us) {
        if (piece.type() == PieceType::king) continue;
        ASSERT_EQ(dangers.is_endangered(at), is_lost(piece.type(), !defenders.empty()))
            << to_fen(position) << at.index();
      } else if (!piece) {
        // Two pawns count as one defender.
        if (std::ranges::count(defenders, PieceType::pawn) > 1) continue;
        for (const PieceType mover : {PieceType::chariot, PieceType::horse, PieceType::cannon, PieceType::pawn}) {
          const bool is_defended = defenders.size() > (mover == PieceType::cannon ? 0U : 1U);
          ASSERT_EQ(dangers.unsafe_for(mover).contains(at), is_lost(mover, is_defended))
              << to_fen(position) << at.index();
        }
      }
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
      for (MovePicker picker(position.board(), *history, kNoCircumstances, hints); const Move move = picker.next();) {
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
  for (MovePicker picker(board, *history, kNoCircumstances, {move_of("f0f1")}); const Move move = picker.next();) {
    order.push_back(to_iccs(move));
  }
  EXPECT_THAT(std::vector(order.begin(), order.begin() + 2), ElementsAre("f0f1", "e3i3"));
  EXPECT_EQ(order.back(), "e3e5");
}

TEST(MovePicker, SavesAnAttackedPieceFirstAndWalksIntoAnAttackLast) {
  // The pawn attacks the horse, and the elephant the point g5.
  const Board board = board_of("3k5/9/4b4/9/9/2p6/2N6/6R2/9/4K4 w");
  const auto history = std::make_unique<MoveHistory>();
  const Circumstances here{.dangers = Dangers(board)};
  std::vector<std::string> order;
  for (MovePicker picker(board, *history, here, {}); const Move move = picker.next();) {
    if (!picker.probably_checks(move)) order.push_back(to_iccs(move));
  }
  EXPECT_THAT(order.front(), testing::StartsWith("c3"));
  EXPECT_EQ(order.back(), "g2g5");
}

}  // namespace chuhe
