#include <set>

#include "core/legal_moves.hpp"
#include "core/rules/asian.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

// What the first of the moves chases, each as the capture that it threatens, and in brackets if it is indirect.
std::vector<std::string> chased_by(const std::string& fen, const std::string& moves) {
  std::vector<std::string> captures;
  for (const Conduct conduct = asian::name_move(game_of(fen + " w moves " + moves), 0, 0);
       const Menace& chase : conduct.menaces) {
    if (conduct.name != MoveName::chase) break;
    const std::string capture = to_iccs(Move(chase.attacker, chase.target));
    captures.push_back(chase.direct ? capture : "(" + capture + ")");
  }
  return captures;
}

}  // namespace

TEST(Chase, IsANewThreatThatTheReplyLifts) {
  EXPECT_THAT(chased_by("3k5/9/9/c8/9/9/9/9/1R7/4K4", "b1a1 a6b6"), ElementsAre("a1a6"));
  EXPECT_THAT(chased_by("3k5/9/9/c8/9/9/9/9/1R7/4K4", "b1a1 d9d8"), IsEmpty());
  EXPECT_THAT(chased_by("3k5/9/9/c8/9/9/9/9/R8/4K4", "a1a2 a6b6"), IsEmpty());
}

TEST(Chase, IsNeverAlsoACheck) { EXPECT_THAT(chased_by("c2k5/9/9/9/9/9/9/9/1R7/4K4", "b1b9"), IsEmpty()); }

TEST(Chase, OfAPawnCountsOnlyAcrossTheRiver) {
  EXPECT_THAT(chased_by("3k5/9/9/9/p8/9/9/9/1R7/4K4", "b1a1"), IsEmpty());
  EXPECT_THAT(chased_by("3k5/9/9/9/9/p8/9/9/1R7/4K4", "b1a1"), ElementsAre("a1a4"));
}

TEST(Chase, NeedsALegalCapture) { EXPECT_THAT(chased_by("3k5/4r4/9/c8/9/9/4R4/9/9/4K4", "e3e6"), IsEmpty()); }

TEST(Chase, IsNotExcusedByAProtectorThatCannotTakeBack) {
  // The chariot is pinned; the cannon would lose its screen; the general would face the other.
  EXPECT_THAT(chased_by("3k5/9/9/c2r5/9/9/9/3R5/1R7/4K4", "b1a1"), ElementsAre("a1a6"));
  EXPECT_THAT(chased_by("3k5/9/9/n8/9/9/9/9/1R2K4/c8", "b1a1"), UnorderedElementsAre("a1a6", "a1a0"));
  EXPECT_THAT(chased_by("3kc4/8R/9/9/9/9/9/9/9/4K4", "i8i9"), ElementsAre("i9e9"));
  EXPECT_THAT(chased_by("3kc4/8R/9/9/9/9/9/9/9/5K3", "i8i9"), IsEmpty());
}

TEST(Chase, OfAProtectedPieceCountsOnlyIfItOutranksTheAttacker) {
  EXPECT_THAT(chased_by("3k5/5r3/9/9/9/9/9/5c3/9/3AK4", "d0e1"), ElementsAre("e1f2"));
  EXPECT_THAT(chased_by("3k5/6r2/9/9/9/6n2/9/9/9/2B1K4", "c0e2"), ElementsAre("e2g4"));
  EXPECT_THAT(chased_by("3k5/9/9/n6r1/9/P8/9/9/1C7/4K4", "b1a1"), IsEmpty());
}

TEST(Chase, OfALikePieceCountsOnlyIfThatCannotCaptureFirst) {
  EXPECT_THAT(chased_by("3k5/9/9/4n4/9/9/9/2N6/9/5K3", "c2d4"), IsEmpty());
  EXPECT_THAT(chased_by("3k5/9/9/4n4/4p4/9/9/2N6/9/5K3", "c2d4"), ElementsAre("d4e6"));
  EXPECT_THAT(chased_by("3k5/9/3a5/3r5/9/9/9/9/1R7/3CK4", "b1b6"), ElementsAre("b6d6"));
}

TEST(Chase, MayComeFromAPieceThatDidNotMove) {
  EXPECT_THAT(chased_by("3k5/n8/9/9/1P7/9/9/9/C8/4K4", "b5a5"), ElementsAre("a1a8"));
  EXPECT_THAT(chased_by("3k5/9/9/9/9/9/9/9/R3K2c1/9", "e1e0"), ElementsAre("a1h1"));
}

TEST(Chase, ByTakingAwayProtectionIsIndirect) {
  EXPECT_THAT(chased_by("3k5/9/9/c6r1/9/3N5/9/9/R8/4K4", "d4c6"), ElementsAre("(a1a6)"));
}

TEST(Chase, QuickTestAgreesWithTheMovesName) {
  std::set<MoveName> seen;
  for (const Position& position : random_positions(7, 200)) {
    for (const Move move : legal_moves(position.board())) {
      Game game(position);
      game.play(move);
      if (const MoveList replies = legal_moves(game.position().board()); !replies.empty()) game.play(replies[0]);
      const MoveName name = asian::name_move(game, 0, 0).name;
      ASSERT_EQ(asian::checks_or_chases(game, 0), name != MoveName::idle) << to_fen(position) << ' ' << to_iccs(move);
      seen.insert(name);
    }
  }
  EXPECT_THAT(seen, UnorderedElementsAre(MoveName::idle, MoveName::check, MoveName::chase));
}

}  // namespace chuhe
