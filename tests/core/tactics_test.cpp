#include "core/tactics/exchange.hpp"
#include "core/tactics/pins.hpp"
#include "core/tactics/threats.hpp"
#include "support/positions.hpp"

namespace chuhe {

TEST(Exchanges, GoOnWhileTheyPay) {
  EXPECT_EQ(exchange_gain(board_of("5k3/9/9/9/n8/9/9/9/R8/3K5 w"), move_of("a1a5")), 4);
  EXPECT_EQ(exchange_gain(board_of("r4k3/9/9/9/n8/9/9/9/R8/3K5 w"), move_of("a1a5")), -5);
  // With a second chariot behind the first, taking back wins a chariot for a chariot.
  EXPECT_EQ(exchange_gain(board_of("r4k3/9/9/9/n8/9/9/9/R8/R2K5 w"), move_of("a1a5")), 4);
  EXPECT_EQ(exchange_gain(board_of("5k3/9/9/9/9/p8/9/9/R8/3K5 w"), move_of("a1a4")), 2);
}

TEST(Exchanges, LeaveOutAPinnedProtector) {
  const Board board = board_of("4k4/9/n3r4/9/9/9/9/4R4/R8/3K5 w");
  EXPECT_FALSE(protectors(board, move_of("a1a7")));
  EXPECT_EQ(gainful_capture_on(board, "a7"_sq), move_of("a1a7"));
  EXPECT_EQ(protectors(without_piece(board, "e2"_sq), move_of("a1a7")), Bitboard::of("e7"_sq));
}

TEST(Threats, AreOnUnprotectedOrDearerPieces) {
  EXPECT_THAT(names_of(threats_of(board_of("5k3/9/9/9/n8/9/9/9/R8/3K5 b"), Side::red)), ElementsAre("a1a5"));
  EXPECT_THAT(threats_of(board_of("r4k3/9/9/9/n8/9/9/9/R8/3K5 w"), Side::red), IsEmpty());
  EXPECT_THAT(names_of(threats_of(board_of("r4k3/9/9/9/r8/9/1N7/9/9/3K5 w"), Side::red)), ElementsAre("b3a5"));
  EXPECT_THAT(new_threats(board_of("5k3/9/9/9/n8/9/9/9/R8/3K5 w"), move_of("a1a2")), IsEmpty());
}

TEST(Threats, AreNotMadeByACheckThatKeepsAProtectorBusy) {
  EXPECT_THAT(threats_of(board_of("r4k3/9/9/9/n8/9/5R3/9/R8/3K5 b"), Side::red), IsEmpty());
}

TEST(Threats, OfMateAreByChecksAlone) {
  const Board board = board_of("9/4k4/9/9/9/9/9/1R7/R8/3K5 b");
  EXPECT_FALSE(threatened_mate(board, Side::red, 1));
  EXPECT_TRUE(threatened_mate(board, Side::red, 3));
  EXPECT_FALSE(threatened_mate(board, Side::black, 3));
}

TEST(Pins, AreToTheGeneralOrToALoosePiece) {
  EXPECT_THAT(pins_on(board_of("4k4/9/4n4/9/9/9/9/4R4/9/3K5 w"), Side::black),
              ElementsAre(Pin{"e2"_sq, "e7"_sq, "e9"_sq}));
  EXPECT_THAT(pins_on(board_of("r4k3/9/9/9/c8/9/9/9/R8/3K5 w"), Side::black),
              ElementsAre(Pin{"a1"_sq, "a5"_sq, "a9"_sq}));
  EXPECT_THAT(pins_on(board_of("rr3k3/9/9/9/c8/9/9/9/R8/3K5 w"), Side::black), IsEmpty());
}

}  // namespace chuhe
