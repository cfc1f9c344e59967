#pragma once

// The network's inputs for what the pieces do: where they can go, what they attack, and how near they are to the enemy
// general. A network could work all this out from where they stand, but only after far more games.
//
// Changing any of them spoils every network that was trained on them, so it needs a new version of the file format.

#include <array>
#include <cstdint>
#include <span>

#include "core/board.hpp"

namespace chuhe {

// One input for each combination of a few small numbers, its digits.
struct InputBlock {
  int first;
  std::array<int, 6> sizes;  // how many values each digit has; zero past the last

  constexpr int end() const {
    int count = 1;
    for (const int size : sizes) count *= size == 0 ? 1 : size;
    return first + count;
  }
  // The digits are whole numbers, or vectors of them.
  constexpr auto operator()(auto index, auto... later_digits) const {
    std::size_t place = 0;
    ((index = index * sizes[++place] + later_digits), ...);
    return first + index;
  }
};

// Each block is for one side, "ours", and its comment lists the digits. Counts are capped, and large ones are scaled.
// A move is safe if the piece cannot be won there. A piece's danger is 0 if it is defended and 1 if not, 2 more if it
// is attacked, and 4 if that is by a cheaper piece.

// Safe moves; danger; points of their palace attacked; safe moves in their half; pins a piece to a loose one.
inline constexpr InputBlock kChariotInputs{0, {8, 5, 3, 3, 2}};
// Safe moves; danger; safe moves forward; how many hold of: can go to their half, is there, attacks their palace.
inline constexpr InputBlock kHorseInputs{kChariotInputs.end(), {7, 5, 3, 4}};
// Safe moves; danger; points of their palace attacked; pieces attacked; is in their half.
inline constexpr InputBlock kCannonInputs{kHorseInputs.end(), {7, 5, 3, 3, 2}};
// Our chariots, horses, cannons and pawns; their advisors and elephants.
inline constexpr InputBlock kArmyInputs{kCannonInputs.end(), {3, 3, 3, 4, 3, 3}};
// The first three pieces in front of their general, which show pins, screens and hollow cannons.
inline constexpr InputBlock kFileInputs{kArmyInputs.end(), {11, 11, 4}};
// The same to each side of him on which we have a chariot or cannon.
inline constexpr InputBlock kRankInputs{kFileInputs.end(), {11, 11, 4}};
// Their general's safe steps; points of their palace attacked; has a safe check by chariot, by horse, by cannon.
inline constexpr InputBlock kSiegeInputs{kRankInputs.end(), {4, 5, 2, 2, 2}};
// Their pawns that hang at home; an advisor is attacked, or hangs; an elephant is, or does; a pawn hangs on our side;
// their advisors defend each other; their elephants do.
inline constexpr InputBlock kRaidInputs{kSiegeInputs.end(), {3, 3, 3, 2, 2, 2}};
// Our pieces on their fuller wing, and on the other; their major pieces at home; our pawns across the river.
inline constexpr InputBlock kInvasionInputs{kRaidInputs.end(), {4, 4, 4, 4}};
inline constexpr std::array kActivityBlocks{kChariotInputs, kHorseInputs, kCannonInputs, kArmyInputs,    kFileInputs,
                                            kRankInputs,    kSiegeInputs, kRaidInputs,   kInvasionInputs};
// In place of each chariot, horse or cannon that is gone, so that the number of inputs seldom changes.
inline constexpr int kNoPieceInput = kActivityBlocks.back().end();
inline constexpr int kActivityInputCount = kNoPieceInput + 1;

// They feed only this many units of their side's view, since they are added afresh for each position.
inline constexpr int kActivityWidth = 64;

// The inputs that are on for one side. They are the same in a mirror image, and for Black as for Red.
class ActivityInputs {
 public:
  void add(int input) { inputs_[size_++] = static_cast<std::uint16_t>(input); }
  std::span<const std::uint16_t> all() const { return {inputs_.data(), size_}; }

 private:
  std::array<std::uint16_t, 14> inputs_;
  std::size_t size_ = 0;
};

PerSide<ActivityInputs> activity_inputs(const Board& board);

}  // namespace chuhe
