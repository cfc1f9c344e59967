#pragma once

// The network's arithmetic, once for each instruction set. All are exact, so they agree bit for bit.
//
// squared_sum() is the sum over a block of each unit, clipped to 0..kHiddenOne and squared, times its weight.
// Multiplying by the weight first keeps that product in 16 bits, and the sums of two blocks fit in 32.

#include <algorithm>
#include <cstdint>
#include <span>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace chuhe {

inline constexpr std::int16_t kHiddenOne = 255;
inline constexpr int kBlockWidth = 64;

struct ScalarKernel {
  using Lanes = std::uint16_t;

  static int squared_sum(const std::int16_t* view, const std::int16_t* weights) {
    int sum = 0;
    for (int unit = 0; unit < kBlockWidth; ++unit) {
      const auto clipped = std::clamp<std::int16_t>(view[unit], 0, kHiddenOne);
      sum += static_cast<std::int16_t>(clipped * weights[unit]) * clipped;
    }
    return sum;
  }
};

#if defined(__x86_64__)

struct Avx2Kernel {
  using Lanes [[gnu::vector_size(32), gnu::may_alias]] = std::uint16_t;

  [[gnu::target("avx2")]] static int squared_sum(const std::int16_t* view, const std::int16_t* weights) {
    __m256i sums = _mm256_setzero_si256();
    for (int unit = 0; unit < kBlockWidth; unit += 16) {
      const __m256i values = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(view + unit));
      const __m256i factors = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(weights + unit));
      const __m256i clipped =
          _mm256_min_epi16(_mm256_max_epi16(values, _mm256_setzero_si256()), _mm256_set1_epi16(kHiddenOne));
      sums = _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_mullo_epi16(clipped, factors), clipped));
    }
    return sum_of_lanes(sums);
  }

  [[gnu::target("avx2")]] static int sum_of_lanes(const __m256i& sums) {
    __m128i folded = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    folded = _mm_add_epi32(folded, _mm_unpackhi_epi64(folded, folded));
    return _mm_cvtsi128_si32(folded) + _mm_extract_epi32(folded, 1);
  }
};

struct Avx512Kernel {
  using Lanes [[gnu::vector_size(64), gnu::may_alias]] = std::uint16_t;

  [[gnu::target("avx512bw")]] static int squared_sum(const std::int16_t* view, const std::int16_t* weights) {
    union {
      __m512i whole;
      __m256i halves[2];  // the intrinsics that split a register make g++ 12 warn of unset values
    } sums{_mm512_setzero_si512()};
    for (int unit = 0; unit < kBlockWidth; unit += 32) {
      const __m512i clipped = _mm512_min_epi16(
          _mm512_max_epi16(_mm512_loadu_si512(view + unit), _mm512_setzero_si512()), _mm512_set1_epi16(kHiddenOne));
      const __m512i weighted = _mm512_mullo_epi16(clipped, _mm512_loadu_si512(weights + unit));
      sums.whole = _mm512_add_epi32(sums.whole, _mm512_madd_epi16(weighted, clipped));
    }
    return Avx2Kernel::sum_of_lanes(_mm256_add_epi32(sums.halves[0], sums.halves[1]));
  }
};

#elif defined(__aarch64__)

struct NeonKernel {
  using Lanes [[gnu::vector_size(16), gnu::may_alias]] = std::uint16_t;

  static int squared_sum(const std::int16_t* view, const std::int16_t* weights) {
    int32x4_t low = vdupq_n_s32(0);
    int32x4_t high = vdupq_n_s32(0);
    for (int unit = 0; unit < kBlockWidth; unit += 8) {
      const int16x8_t clipped = vminq_s16(vmaxq_s16(vld1q_s16(view + unit), vdupq_n_s16(0)), vdupq_n_s16(kHiddenOne));
      const int16x8_t weighted = vmulq_s16(clipped, vld1q_s16(weights + unit));
      low = vmlal_s16(low, vget_low_s16(weighted), vget_low_s16(clipped));
      high = vmlal_high_s16(high, weighted, clipped);
    }
    return vaddvq_s32(vaddq_s32(low, high));
  }
};

#elif defined(__wasm_simd128__)

struct WasmKernel {
  using Lanes [[gnu::vector_size(16), gnu::may_alias]] = std::uint16_t;

  static int squared_sum(const std::int16_t* view, const std::int16_t* weights) {
    v128_t sums = wasm_i32x4_const_splat(0);
    for (int unit = 0; unit < kBlockWidth; unit += 8) {
      const v128_t clipped = wasm_i16x8_min(wasm_i16x8_max(wasm_v128_load(view + unit), wasm_i16x8_const_splat(0)),
                                            wasm_i16x8_const_splat(kHiddenOne));
      const v128_t weighted = wasm_i16x8_mul(clipped, wasm_v128_load(weights + unit));
      sums = wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(weighted, clipped));
    }
    sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
    return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1);
  }
};

#endif

// The rest go a kernel's Lanes at a time. Every row starts on a cache line.
// Lanes are unsigned, so that the sums of a file with absurd weights wrap round instead of overflowing.
template <class Kernel>
inline constexpr int kLanesPerBlock = kBlockWidth * sizeof(std::int16_t) / sizeof(typename Kernel::Lanes);

// after = before - removed
template <class Kernel>
void subtract_rows(int width, std::int16_t* after, const std::int16_t* before, const std::int16_t* removed) {
  using Lanes = typename Kernel::Lanes;
  for (int index = 0; index < width / kBlockWidth * kLanesPerBlock<Kernel>; ++index) {
    reinterpret_cast<Lanes*>(after)[index] =
        reinterpret_cast<const Lanes*>(before)[index] - reinterpret_cast<const Lanes*>(removed)[index];
  }
}

// after = before + added - removed
template <class Kernel>
void replace_rows(int width, std::int16_t* after, const std::int16_t* before, const std::int16_t* added,
                  const auto*... removed) {
  using Lanes = typename Kernel::Lanes;
  for (int unit = 0; unit < width; unit += kBlockWidth) {
    const auto block_of = [unit](const std::int16_t* row) { return reinterpret_cast<const Lanes*>(row + unit); };
    for (int index = 0; index < kLanesPerBlock<Kernel>; ++index) {
      reinterpret_cast<Lanes*>(after + unit)[index] =
          ((block_of(before)[index] + block_of(added)[index]) - ... - block_of(removed)[index]);
    }
  }
}

// after = before + each of the chosen rows, which are one block wide
template <class Kernel>
void sum_rows(std::int16_t* after, const std::int16_t* before, const std::int16_t* rows,
              std::span<const std::uint16_t> chosen) {
  using Lanes = typename Kernel::Lanes;
  constexpr int kLanes = kLanesPerBlock<Kernel>;
  Lanes sums[kLanes];
#pragma GCC unroll 8
  for (int index = 0; index < kLanes; ++index) sums[index] = reinterpret_cast<const Lanes*>(before)[index];
  for (const std::size_t row : chosen) {
    const auto* added = reinterpret_cast<const Lanes*>(rows + row * kBlockWidth);
#pragma GCC unroll 8
    for (int index = 0; index < kLanes; ++index) sums[index] += added[index];
  }
#pragma GCC unroll 8
  for (int index = 0; index < kLanes; ++index) reinterpret_cast<Lanes*>(after)[index] = sums[index];
}

}  // namespace chuhe
