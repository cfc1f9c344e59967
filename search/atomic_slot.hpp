#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "tables/zobrist.hpp"

namespace chuhe {

// A key and 64 bits of data that any thread may read or write with no lock. The key is stored XORed with the data, so
// halves of two different writes read as a key that nobody is looking for.
class AtomicSlot {
 public:
  struct Content {
    Key key;
    std::uint64_t data;
  };

  Content load() const {
    const std::uint64_t data = data_.load(std::memory_order_relaxed);
    return {check_.load(std::memory_order_relaxed) ^ data, data};
  }

  void store(Key key, std::uint64_t data) {
    check_.store(key ^ data, std::memory_order_relaxed);
    data_.store(data, std::memory_order_relaxed);
  }

 private:
  std::atomic<std::uint64_t> check_;
  std::atomic<std::uint64_t> data_;
};

struct alignas(64) SlotBucket {
  std::array<AtomicSlot, 4> slots;
};
static_assert(sizeof(SlotBucket) == 64, "one cache line");

}  // namespace chuhe
