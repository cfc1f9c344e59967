#pragma once

#include <array>
#include <atomic>

#include "tables/zobrist.hpp"

namespace chuhe {

// For simplified ABDADA: the positions that some thread is searching now. A thread that meets one defers it until its
// other moves are done, by when the answer is usually in the hash table. This is what makes joining a running root move
// pay.
class AbdadaTable {
 public:
  bool is_busy(Key key) const { return slots_[key % kSize].load(std::memory_order_relaxed) == key; }
  void enter(Key key) { slots_[key % kSize].store(key, std::memory_order_relaxed); }
  void leave(Key key) { slots_[key % kSize].store(0, std::memory_order_relaxed); }

 private:
  // A collision only costs a little duplicated work.
  static constexpr std::size_t kSize = 4096;
  std::array<std::atomic<Key>, kSize> slots_{};
};

}  // namespace chuhe
