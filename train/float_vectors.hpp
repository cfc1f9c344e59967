#pragma once

// The trainer's arithmetic on arrays that start on a cache line and fill whole registers.

#include <cstddef>

namespace chuhe {

// The widest register of the target.
#if defined(__AVX512F__)
inline constexpr std::size_t kFloatLanes = 16;
#elif defined(__AVX__)
inline constexpr std::size_t kFloatLanes = 8;
#else
inline constexpr std::size_t kFloatLanes = 4;
#endif
using Floats [[gnu::vector_size(kFloatLanes * sizeof(float)), gnu::may_alias]] = float;

inline const Floats* registers_at(const float* values) { return reinterpret_cast<const Floats*>(values); }
inline Floats* registers_at(float* values) { return reinterpret_cast<Floats*>(values); }

inline float dot_product(const float* a, const float* b, std::size_t size) {
  Floats sums{};
  for (std::size_t index = 0; index < size / kFloatLanes; ++index) {
    sums += registers_at(a)[index] * registers_at(b)[index];
  }
  float sum = 0;
  for (std::size_t lane = 0; lane < kFloatLanes; ++lane) sum += sums[lane];
  return sum;
}

inline void add_scaled(float* to, const float* from, float scale, std::size_t size) {
  for (std::size_t index = 0; index < size / kFloatLanes; ++index) {
    registers_at(to)[index] += scale * registers_at(from)[index];
  }
}

}  // namespace chuhe
