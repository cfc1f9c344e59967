#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "tables/zobrist.hpp"

namespace chuhe {

// What is known of a position. Distances count the attacker's moves.
struct MateKnowledge {
  static constexpr std::uint8_t kNever = 255;

  // About how many leaves it would take to prove a mate, and to refute one.
  std::uint32_t proof = 1;
  std::uint32_t disproof = 1;
  std::uint8_t at_most = kNever;
  std::uint8_t at_least = 0;
  // The round in which it was refuted by lines that repeat, which holds only for the path that they were found on.
  std::uint16_t presumed_safe_in = 0;
  std::uint32_t work = 0;
};

// It starts small, so that an easy problem stays in the cache, and grows. When it is full, the cheapest entries go.
class ProofTable {
 public:
  explicit ProofTable(std::size_t most_bytes) : most_slots_(most_bytes / sizeof(Slot)) {}

  const MateKnowledge* find(Key key) const {
    const Slot* bucket = &slots_[first_slot(key)];
    for (const Slot* slot = bucket; slot != bucket + kBucket && slot->key != 0; ++slot) {
      if (slot->key == key) return &slot->knowledge;
    }
    return nullptr;
  }
  void prefetch(Key key) const { __builtin_prefetch(&slots_[first_slot(key)]); }

  void store(Key key, const MateKnowledge& knowledge) {
    if (2 * used_ > slots_.size() && 4 * slots_.size() <= most_slots_) grow();
    Slot* bucket = &slots_[first_slot(key)];
    Slot* chosen = bucket;
    for (Slot* slot = bucket; slot != bucket + kBucket; ++slot) {
      const bool is_own = slot->key == key || slot->key == 0;
      if (is_own || slot->knowledge.work < chosen->knowledge.work) chosen = slot;
      if (is_own) break;
    }
    used_ += chosen->key == 0 ? 1 : 0;
    *chosen = {key, knowledge};
  }

 private:
  static constexpr std::size_t kBucket = 8;
  struct Slot {
    Key key = 0;
    MateKnowledge knowledge;
  };

  std::size_t first_slot(Key key) const { return key & (slots_.size() - 1) & ~(kBucket - 1); }

  void grow() {
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(4 * slots_.size()));
    used_ = 0;
    for (const Slot& slot : old) {
      if (slot.key != 0) store(slot.key, slot.knowledge);
    }
  }

  std::size_t most_slots_;
  std::vector<Slot> slots_ = std::vector<Slot>(1 << 11);
  std::size_t used_ = 0;
};

}  // namespace chuhe
