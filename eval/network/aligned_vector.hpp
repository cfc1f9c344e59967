#pragma once

#include <cstddef>
#include <vector>

#include "platform/block.hpp"

namespace chuhe {

template <class Value>
struct CacheLineAllocator {
  using value_type = Value;

  Value* allocate(std::size_t count) { return static_cast<Value*>(allocate_block(count * sizeof(Value))); }
  void deallocate(Value* values, std::size_t count) { free_block(values, count * sizeof(Value)); }
  bool operator==(const CacheLineAllocator&) const = default;
};

// So that no vector instruction on a row of weights straddles two cache lines.
template <class Value>
using AlignedVector = std::vector<Value, CacheLineAllocator<Value>>;

}  // namespace chuhe
