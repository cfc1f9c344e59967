#include <random>
#include <set>

#include "support/positions.hpp"
#include "tables/line_attacks.hpp"
#include "tables/step_attacks.hpp"

namespace chuhe {

TEST(Intrinsics, AgreeWithTheirPortableTwins) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 10'000; ++round) {
    const std::uint64_t word = random();
    ASSERT_EQ(gather_bits<window_of(kOrthogonal)>(word), portable::gather_bits<window_of(kOrthogonal)>(word));
    ASSERT_EQ(gather_bits<window_of(kDiagonal)>(word), portable::gather_bits<window_of(kDiagonal)>(word));
    ASSERT_EQ(spread_along_file(static_cast<unsigned>(word)), portable::spread_along_file(static_cast<unsigned>(word)));
  }
  EXPECT_EQ(portable::gather_bits<0b1010'0100>(0b1000'0110), 0b101U);
  EXPECT_EQ(portable::spread_along_file(0b10011), 1ULL | 1ULL << 9 | 1ULL << 36);
}

TEST(Bitboard, BehavesLikeASetOfPoints) {
  std::mt19937_64 random(2);
  for (int round = 0; round < 200; ++round) {
    std::set<int> plain;
    Bitboard set;
    for (int member = 0; member < round % 40; ++member) {
      const Square square = kSquares[random() % kSquareCount];
      plain.insert(square.index());
      set |= Bitboard::of(square);
    }
    std::vector<int> members;
    for (const Square square : set) members.push_back(square.index());
    ASSERT_THAT(members, ElementsAreArray(plain));
    ASSERT_EQ(set.count(), static_cast<int>(plain.size()));
  }
}

TEST(HorseTables, ReadBackwardsGiveTheSameLeaps) {
  for (const Position& position : random_positions(3, 20)) {
    const Bitboard occupied = position.board().occupied();
    for (const Square target : kSquares) {
      ASSERT_EQ(horse_origins(target, occupied),
                squares_where([&](Square from) { return horse_attacks(from, occupied).contains(target); }));
    }
  }
}

TEST(AttackTables, FitInTheFirstLevelCache) {
  EXPECT_LT(sizeof kLineReach<kFileCount> + sizeof kLineReach<kRankCount> + sizeof kHorseWindows +
                sizeof kHorseOriginWindows + sizeof kElephantTargets + sizeof kKingSteps + sizeof kAdvisorSteps,
            25U * 1024);
}

}  // namespace chuhe
