#include "play/puzzle.hpp"

#include "support/positions.hpp"

namespace chuhe {

// Two chariots walk a bare general off the board: the quiet a0a8 shuts it in, and then either back-rank check mates.
constexpr const char* kChariotsAgainstABareGeneral = "4k4/9/9/9/9/9/9/9/9/RR1K5 w";

TEST(Puzzle, AnyMoveThatMatesAsFastIsRight) {
  const auto check = [](const std::string& move) {
    return *check_mating_move(game_of(kChariotsAgainstABareGeneral + (" moves " + move)), {}, 1, Milliseconds(60'000),
                              {});
  };
  EXPECT_TRUE(check("a0a8").is_right);
  EXPECT_TRUE(check("b0b8").is_right);
  EXPECT_FALSE(check("d0d1").is_right);
}

TEST(Puzzle, AMoveFromAGameIsRightIfAReviewWouldNotMarkIt) {
  const auto check = [](const std::string& move) {
    return *check_better_move({.game = game_of("4k4/9/9/9/r8/9/9/9/9/R2K5 w moves " + move)}, {});
  };
  EXPECT_TRUE(check("a0a5").is_solved);
  EXPECT_THAT(check("a0a4"), FieldsAre(false, false, Ne(Move{})));
}

TEST(Puzzle, AMoveIsNotCalledWrongForLackOfTime) {
  EXPECT_FALSE(check_mating_move(game_of("startpos moves h2e2"), {}, 20, Milliseconds(1), {}).has_value());
}

}  // namespace chuhe
