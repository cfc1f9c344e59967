#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "core/move.hpp"
#include "platform/large_array.hpp"
#include "search/atomic_slot.hpp"
#include "search/window.hpp"

namespace chuhe {

// What searches have learnt about positions. All threads share one, with no locks.
class HashTable {
 public:
  struct Entry {
    Move move{};
    Score score;  // with mates counted from this position, not from the root
    int depth = 0;
    Bound bound = Bound::none;
    bool was_pv = false;
    bool is_current = false;  // stored by this search
  };

  explicit HashTable(std::size_t bytes) : table_(bytes) {}

  void clear();
  // Entries of earlier searches stay usable, but are the first to be replaced.
  void begin_search() { age_ = (age_ + 1) % kAges; }
  void prefer_huge_pages() { table_.prefer_huge_pages(); }
  int permille_full() const;

  void prefetch(Key key) const { __builtin_prefetch(&table_.bucket_for(key)); }

  std::optional<Entry> probe(Key key) const {
    for (const AtomicSlot& slot : table_.bucket_for(key).slots) {
      if (const auto content = slot.load(); content.key == key) return std::bit_cast<Packed>(content.data).unpack(age_);
    }
    return std::nullopt;
  }

  void store(Key key, Entry entry) {
    auto& slots = table_.bucket_for(key).slots;
    AtomicSlot* victim = slots.data();
    int least_worth = 1 << 10;
    for (AtomicSlot& slot : slots) {
      const auto content = slot.load();
      const auto old = std::bit_cast<Packed>(content.data);
      if (content.key == key) {
        if (entry.bound != Bound::exact && old.age == age_ && old.depth > entry.depth + kDepthWorthKeeping) return;
        if (!entry.move) entry.move = Move::from_bits(old.move);
        victim = &slot;
        break;
      }
      const int worth = content.data == 0 ? -(1 << 10) : old.depth - 4 * ((kAges + age_ - old.age) % kAges);
      if (worth < least_worth) {
        least_worth = worth;
        victim = &slot;
      }
    }
    victim->store(key, std::bit_cast<std::uint64_t>(Packed::pack(entry, age_)));
  }

 private:
  static constexpr int kAges = 256;
  static constexpr int kDepthWorthKeeping = 3;

  struct Packed {
    std::uint16_t move;
    std::int16_t score;
    std::uint8_t depth;
    Bound bound;
    bool was_pv;
    std::uint8_t age;

    static Packed pack(const Entry& entry, int age) {
      return {entry.move.bits(),
              static_cast<std::int16_t>(entry.score.value()),
              static_cast<std::uint8_t>(entry.depth),
              entry.bound,
              entry.was_pv,
              static_cast<std::uint8_t>(age)};
    }
    Entry unpack(int current_age) const {
      return {Move::from_bits(move), Score(score), depth, bound, was_pv, age == current_age};
    }
  };

  LargeArray<SlotBucket> table_;
  int age_ = 0;
};

}  // namespace chuhe
