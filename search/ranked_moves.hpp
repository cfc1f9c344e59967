#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "core/move.hpp"

namespace chuhe {

// A list that gives up its moves best first. Most nodes want only a few, so nothing is sorted.
class RankedMoves {
 public:
  static constexpr int kLargestRating = 0xFFFF;

  RankedMoves() {}  // NOLINT(modernize-use-equals-default): as for MoveList

  void clear() { size_ = 0; }
  void add(Move move, int rating) {
    assert(size_ < kMaxMoves && rating >= -kLargestRating && rating <= kLargestRating);
    entries_[size_++] = rating * kMoveRange + move.bits();
  }
  // Call after the last add().
  void close() { std::fill_n(entries_.begin() + size_, kLanes, kNothing); }

  // Move{} once all are taken.
  Move take_best() {
    if (size_ == 0) return {};
    int best = kNothing;
    const int padded = size_ <= kLanes ? kLanes : (size_ + kLanes - 1) / kLanes * kLanes;
    for (int index = 0; index < padded; ++index) best = std::max(best, entries_[index]);
    // Moving the last entry into the gap needs no search for where the gap is.
    const int last = entries_[--size_];
    for (int index = 0; index < padded; ++index) entries_[index] = entries_[index] == best ? last : entries_[index];
    entries_[size_] = kNothing;
    return move_of(best);
  }

  // Drops the moves for which `keep` is false.
  template <class Keep>
  void filter(Keep keep) {
    const auto* end =
        std::remove_if(entries_.data(), entries_.data() + size_, [&](int entry) { return !keep(move_of(entry)); });
    size_ = static_cast<int>(end - entries_.data());
    close();
  }

 private:
  static constexpr int kNothing = std::numeric_limits<int>::min();
  static constexpr int kMoveRange = 1 << 15;
  static constexpr int kLanes = 8;  // padding to whole vectors lets the compiler do without a tail loop

  static Move move_of(int entry) { return Move::from_bits(static_cast<std::uint16_t>(entry & (kMoveRange - 1))); }

  std::array<int, kMaxMoves + kLanes> entries_;  // a rating, with its move in the low bits
  int size_ = 0;
};

}  // namespace chuhe
