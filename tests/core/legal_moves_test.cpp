#include "core/legal_moves.hpp"

#include "core/rules/illegal_move.hpp"
#include "support/naive_rules.hpp"
#include "support/positions.hpp"

namespace chuhe {

TEST(LegalMoves, NoPieceMayBecomeTheScreenOfAnEnemyCannon) {
  EXPECT_THAT(names_of(legal_moves(board_of("3k5/9/9/4c4/9/9/R8/9/3N5/3AKA3 w"))),
              AllOf(SizeIs(21), Not(Contains("a3e3")), Not(Contains("d1e3"))));
}

TEST(LegalMoves, OnePieceCanBlockADoubleCheck) {
  EXPECT_THAT(names_of(legal_moves(board_of("3k5/9/4c4/9/4r4/9/R8/9/9/4K4 w"))), UnorderedElementsAre("a3e3", "e0f0"));
}

TEST(LegalMoves, AgreeWithTheNaiveGenerator) {
  const auto sorted = [](std::vector<std::string> names) {
    std::sort(names.begin(), names.end());
    return names;
  };
  for (const Position& position : random_positions(1, 4000)) {
    const Board& board = position.board();
    std::vector<Move> expected = naive::legal_moves(naive::Grid(board));
    ASSERT_EQ(sorted(names_of(legal_moves(board))), sorted(names_of(expected))) << to_fen(position);
    ASSERT_EQ(count_legal_moves(board), static_cast<int>(expected.size()));
    std::erase_if(expected, [&](Move move) { return !board.at(move.to()); });
    ASSERT_EQ(sorted(names_of(legal_captures(board))), sorted(names_of(expected))) << to_fen(position);
  }
}

TEST(LegalMoves, AnyPairOfPointsIsJudgedAsTheListHasIt) {
  for (const Position& position : random_positions(2, 40)) {
    const MoveList legal = legal_moves(position.board());
    for (const Square from : kSquares) {
      for (const Square to : kSquares) {
        ASSERT_EQ(is_legal(position.board(), {from, to}), legal.contains({from, to})) << to_fen(position);
      }
    }
  }
}

TEST(Position, KeptUpMoveByMoveEqualsMadeAfresh) {
  for (const Position& position : random_positions(3, 300)) {
    for (const Move move : legal_moves(position.board())) {
      const Position next = position.after(move);
      const Position fresh = *Position::from(setup_of(next.board(), next));
      ASSERT_TRUE(next.board() == fresh.board() && next.key() == fresh.key()) << to_fen(position) << to_iccs(move);
      ASSERT_EQ(next.in_check(), naive::is_in_check(naive::Grid(next.board()), next.side_to_move()));
      ASSERT_EQ(next.in_check(), gives_check(position.board(), move));
    }
  }
}

TEST(Board, CountsItsPieces) {
  const Board board = board_of("3k5/4a4/9/p1p1p1p1p/9/9/9/1C5C1/9/R3K4 w");
  EXPECT_EQ(board.count(Side::black, PieceType::pawn), 5);
  EXPECT_EQ(board.count(Side::red, PieceType::cannon), 2);
  EXPECT_EQ(board.count(Side::red, PieceType::horse), 0);
  EXPECT_TRUE(board.has_major_pieces(Side::red));
  EXPECT_FALSE(board.has_major_pieces(Side::black));
}

TEST(IllegalMove, NamesTheRuleThatItBreaks) {
  const auto why = [](const std::string& fen, const std::string& move) {
    return why_illegal(board_of(fen), move_of(move)).english;
  };
  EXPECT_EQ(why("startpos", "b0d1"), "the horse's leg is blocked on c0");
  EXPECT_EQ(why("3k5/9/9/9/9/9/9/9/3n5/2B1K4 w", "c0e2"), "the elephant's eye is blocked on d1");
  EXPECT_THAT(why("startpos", "b2b7"), HasSubstr("exactly one screen"));
  EXPECT_THAT(why("3k5/9/9/9/9/9/9/9/9/R3K4 w", "e0d0"), HasSubstr("facing each other on the d-file"));
}

}  // namespace chuhe
