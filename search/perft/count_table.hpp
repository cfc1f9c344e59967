#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <tuple>

#include "core/board.hpp"
#include "platform/large_array.hpp"
#include "search/atomic_slot.hpp"

namespace chuhe {

// A board's identity for perft. A deep run probes so often that 64 bits would collide, so there are two independent
// keys; and a board has the same count as its mirror image, so the two share an entry.
class PerftKey {
 public:
  using Pair = std::pair<Key, Key>;

  explicit PerftKey(const Board& board) : straight_(pair_of(board)), mirrored_(pair_of(board.mirrored())) {}

  [[nodiscard]] PerftKey after(const Board& board, Move move) const {
    const Piece mover = board.at(move.from());
    const Piece captured = board.at(move.to());
    const auto moved = [&](Pair keys, Square from, Square to) {
      return Pair{keys.first ^ kZobrist.of_move(mover, from, to, captured),
                  keys.second ^ kSecondZobrist.of_move(mover, from, to, captured)};
    };
    return {moved(straight_, move.from(), move.to()), moved(mirrored_, move.from().mirrored(), move.to().mirrored())};
  }

  Pair canonical() const { return straight_.first < mirrored_.first ? straight_ : mirrored_; }

 private:
  PerftKey(Pair straight, Pair mirrored) : straight_(std::move(straight)), mirrored_(std::move(mirrored)) {}
  static Pair pair_of(const Board& board) { return {board.key(kZobrist), board.key(kSecondZobrist)}; }

  Pair straight_;
  Pair mirrored_;
};

// Counts already made, shared by all threads with no locks. One key picks the bucket and the other is checked in full,
// so a false hit takes about 2^62 probes however large the table is.
class CountTable {
 public:
  explicit CountTable(std::size_t bytes) : table_(bytes) {}

  void prefer_huge_pages() { table_.prefer_huge_pages(); }
  void prefetch(const PerftKey& key) const { __builtin_prefetch(&bucket_of(key)); }

  std::optional<std::uint64_t> probe(const PerftKey& key, int depth) const {
    for (const AtomicSlot& slot : bucket_of(key).slots) {
      if (const auto content = slot.load(); content.key == check_of(key, depth)) return content.data;
    }
    return std::nullopt;
  }

  // The smallest count is the cheapest to make again.
  void store(const PerftKey& key, int depth, std::uint64_t count) {
    auto& slots = bucket_of(key).slots;
    std::min_element(slots.begin(), slots.end(), [](const AtomicSlot& a, const AtomicSlot& b) {
      return a.load().data < b.load().data;
    })->store(check_of(key, depth), count);
  }

 private:
  // The smaller of two keys leans towards zero, so it is multiplied to spread it again.
  SlotBucket& bucket_of(const PerftKey& key) const {
    return table_.bucket_for(key.canonical().first * (scramble(1) | 1U));
  }
  static Key check_of(const PerftKey& key, int depth) { return key.canonical().second ^ scramble(depth); }

  LargeArray<SlotBucket> table_;
};

}  // namespace chuhe
