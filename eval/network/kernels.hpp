#pragma once

// The network's one sum that compilers vectorise badly, beside its portable twin.

#include <algorithm>
#include <cstdint>

#include "eval/network/network.hpp"

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace chuhe {
namespace portable {

inline int squared_sum(int width, const std::int16_t* view, const std::int16_t* weights) {
  int sum = 0;
  for (int unit = 0; unit < width; ++unit) {
    const auto clipped = std::clamp<std::int16_t>(view[unit], 0, Network::kHiddenUnit);
    sum += static_cast<std::int16_t>(clipped * weights[unit]) * clipped;
  }
  return sum;
}

}  // namespace portable

// The sum of each unit, clipped and squared, times its weight. Multiplying by the weight first keeps that product in 16
// bits.
inline int squared_sum(int width, const std::int16_t* view, const std::int16_t* weights) {
#ifdef __AVX2__
  constexpr int kLanes = 16;
  const auto load = [](const std::int16_t* values) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(values));
  };
  __m256i sums = _mm256_setzero_si256();
  for (int block = 0; block < width;
       block += Network::kWidthStep, view += Network::kWidthStep, weights += Network::kWidthStep) {
    for (int unit = 0; unit < Network::kWidthStep; unit += kLanes) {
      const __m256i clipped = _mm256_min_epi16(_mm256_max_epi16(load(view + unit), _mm256_setzero_si256()),
                                               _mm256_set1_epi16(Network::kHiddenUnit));
      sums = _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_mullo_epi16(clipped, load(weights + unit)), clipped));
    }
  }
  __m128i folded = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
  folded = _mm_add_epi32(folded, _mm_unpackhi_epi64(folded, folded));
  return _mm_cvtsi128_si32(folded) + _mm_extract_epi32(folded, 1);
#else
  return portable::squared_sum(width, view, weights);
#endif
}

}  // namespace chuhe
