#pragma once

// The deep head's arithmetic, once for each instruction set. All are exact, so they agree bit for bit. Every array
// starts on a cache line, and the functions named add_ add to sums that already hold the biases.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#include "eval/network/deep_head.hpp"

namespace chuhe {

inline constexpr std::int16_t kHiddenOne = 255;
inline constexpr int kBlockWidth = 2 * deep_head::kPairDistance;

struct ScalarDeepKernel {
  static void multiply_pairs(int width, const std::int16_t* view, std::uint8_t* products) {
    const auto clipped = [view](int unit) { return std::clamp<std::int16_t>(view[unit], 0, kHiddenOne); };
    for (int block = 0; block < width; block += kBlockWidth) {
      for (int unit = block; unit < block + deep_head::kPairDistance; ++unit) {
        *products++ = deep_head::product_of(clipped(unit), clipped(unit + deep_head::kPairDistance));
      }
    }
  }

  static void add_second_layer(int width, const std::uint8_t* products, const std::int8_t* weights, int* sums) {
    for (int product = 0; product < width; ++product) {
      if (products[product] == 0) continue;
      for (int unit = 0; unit < deep_head::kSecondUnits; ++unit) {
        sums[unit] += products[product] * weights[deep_head::second_weight_index(unit, product)];
      }
    }
  }

  static void add_third_layer(const std::int16_t* values, const std::int16_t* weights, int* sums) {
    for (int input = 0; input < deep_head::kThirdInputs; ++input) {
      for (int unit = 0; unit < deep_head::kThirdUnits; ++unit) {
        sums[unit] += values[input] * weights[deep_head::third_weight_index(unit, input)];
      }
    }
  }
};

inline std::int32_t word_at(const void* bytes) {
  std::int32_t word = 0;
  std::memcpy(&word, bytes, sizeof(word));
  return word;
}

#if defined(__x86_64__)

struct Avx2DeepKernel {
  [[gnu::target("avx2")]] static void multiply_pairs(int width, const std::int16_t* view, std::uint8_t* products) {
    const auto* units = reinterpret_cast<const __m256i*>(view);
    auto* bytes = reinterpret_cast<__m256i*>(products);
    for (int block = 0; block < width / kBlockWidth; ++block, units += 4) {
      const __m256i packed = _mm256_packus_epi16(multiply(units[0], units[2]), multiply(units[1], units[3]));
      bytes[block] = _mm256_permute4x64_epi64(packed, 0b11'01'10'00);
    }
  }

  [[gnu::target("avx2")]] static void add_second_layer(int width, const std::uint8_t* products,
                                                       const std::int8_t* weights, int* sums) {
    const __m256i ones = _mm256_set1_epi16(1);
    const auto* rows = reinterpret_cast<const __m256i*>(weights);
    auto* totals = reinterpret_cast<__m256i*>(sums);
    __m256i low = totals[0];
    __m256i high = totals[1];
#pragma GCC unroll 4
    for (int first = 0; first < width; first += 4, rows += 2) {
      const __m256i four = _mm256_set1_epi32(word_at(products + first));
      low = _mm256_add_epi32(low, _mm256_madd_epi16(_mm256_maddubs_epi16(four, rows[0]), ones));
      high = _mm256_add_epi32(high, _mm256_madd_epi16(_mm256_maddubs_epi16(four, rows[1]), ones));
    }
    totals[0] = low;
    totals[1] = high;
  }

  [[gnu::target("avx2")]] static void add_third_layer(const std::int16_t* values, const std::int16_t* weights,
                                                      int* sums) {
    constexpr int kRegisters = deep_head::kThirdUnits / 8;
    const auto* rows = reinterpret_cast<const __m256i*>(weights);
    __m256i totals[kRegisters];
    for (int index = 0; index < kRegisters; ++index) totals[index] = reinterpret_cast<const __m256i*>(sums)[index];
    for (int first = 0; first < deep_head::kThirdInputs; first += 2) {
      const __m256i two = _mm256_set1_epi32(word_at(values + first));
      for (__m256i& total : totals) total = _mm256_add_epi32(total, _mm256_madd_epi16(two, *rows++));
    }
    for (int index = 0; index < kRegisters; ++index) reinterpret_cast<__m256i*>(sums)[index] = totals[index];
  }

 private:
  // A negative second factor gives a product of at most zero, which packing raises to zero.
  [[gnu::target("avx2")]] static __m256i multiply(const __m256i& first, const __m256i& second) {
    const __m256i one = _mm256_set1_epi16(kHiddenOne);
    const __m256i clipped = _mm256_min_epi16(_mm256_max_epi16(first, _mm256_setzero_si256()), one);
    return _mm256_mulhrs_epi16(_mm256_slli_epi16(clipped, 6), _mm256_min_epi16(second, one));
  }
};

#elif defined(__aarch64__)

struct NeonDeepKernel : ScalarDeepKernel {
  static void add_second_layer(int width, const std::uint8_t* products, const std::int8_t* weights, int* sums) {
    std::array<int32x4_t, deep_head::kSecondUnits / 4> totals;
    for (std::size_t index = 0; index < totals.size(); ++index) totals[index] = vld1q_s32(sums + 4 * index);
    for (int first = 0; first < width; first += 4) {
      const int8x16_t four = vreinterpretq_s8_s32(vdupq_n_s32(word_at(products + first)));
      for (int32x4_t& total : totals) {
        const int8x16_t row = vld1q_s8(weights);
        weights += sizeof(row);
        total = vpadalq_s16(total, vpaddq_s16(vmull_s8(vget_low_s8(four), vget_low_s8(row)), vmull_high_s8(four, row)));
      }
    }
    for (std::size_t index = 0; index < totals.size(); ++index) vst1q_s32(sums + 4 * index, totals[index]);
  }
};

#elif defined(__wasm_simd128__)

struct WasmDeepKernel {
  static void multiply_pairs(int width, const std::int16_t* view, std::uint8_t* products) {
    const auto* units = reinterpret_cast<const v128_t*>(view);
    auto* bytes = reinterpret_cast<v128_t*>(products);
    for (int block = 0; block < width / kBlockWidth; ++block, units += 8) {
      *bytes++ = wasm_u8x16_narrow_i16x8(multiply(units[0], units[4]), multiply(units[1], units[5]));
      *bytes++ = wasm_u8x16_narrow_i16x8(multiply(units[2], units[6]), multiply(units[3], units[7]));
    }
  }

  // There is no dot product of bytes, so the even and the odd ones are widened apart. That is dear enough to make it
  // worth finding the fours of products that are all zero.
  static void add_second_layer(int width, const std::uint8_t* products, const std::int8_t* weights, int* sums) {
    std::array<v128_t, deep_head::kSecondUnits / 4> totals;
    std::memcpy(totals.data(), sums, sizeof(totals));
    for (int first = 0; first < width; first += kBlockWidth) {
      for (unsigned fours = nonzero_fours(products + first); fours != 0; fours &= fours - 1) {
        const int product = first + 4 * std::countr_zero(fours);
        const v128_t four = wasm_v128_load32_splat(products + product);
        const v128_t even = wasm_v128_and(four, wasm_i16x8_const_splat(0xFF));
        const v128_t odd = wasm_u16x8_shr(four, 8);
        const auto* row = reinterpret_cast<const v128_t*>(weights + deep_head::second_weight_index(0, product));
        for (v128_t& total : totals) {
          total = wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(even, wasm_i16x8_shr(wasm_i16x8_shl(*row, 8), 8)));
          total = wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(odd, wasm_i16x8_shr(*row++, 8)));
        }
      }
    }
    std::memcpy(sums, totals.data(), sizeof(totals));
  }

  static void add_third_layer(const std::int16_t* values, const std::int16_t* weights, int* sums) {
    const auto* rows = reinterpret_cast<const v128_t*>(weights);
    std::array<v128_t, deep_head::kThirdUnits / 4> totals;
    std::memcpy(totals.data(), sums, sizeof(totals));
    // Unrolled, all its loads are moved to the front, and spilled.
#pragma clang loop unroll(disable)
    for (int first = 0; first < deep_head::kThirdInputs; first += 2) {
      const v128_t two = wasm_v128_load32_splat(values + first);
      for (v128_t& total : totals) total = wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(two, *rows++));
    }
    std::memcpy(sums, totals.data(), sizeof(totals));
  }

 private:
  static v128_t multiply(v128_t first, v128_t second) {
    const v128_t clipped = wasm_u8x16_narrow_i16x8(first, second);
    const v128_t product = wasm_i16x8_mul(wasm_u16x8_extend_low_u8x16(clipped), wasm_u16x8_extend_high_u8x16(clipped));
    return wasm_u16x8_shr(wasm_i16x8_add(product, wasm_i16x8_const_splat(256)), 9);
  }

  // A bit for each four of a block's products. None is negative, so narrowing keeps what is not zero.
  static unsigned nonzero_fours(const std::uint8_t* products) {
    const auto* parts = reinterpret_cast<const v128_t*>(products);
    const v128_t fours = wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(parts[0], parts[1]),
                                                 wasm_i16x8_narrow_i32x4(parts[2], parts[3]));
    return wasm_i8x16_bitmask(wasm_i8x16_gt(fours, wasm_i8x16_const_splat(0)));
  }
};

#endif

}  // namespace chuhe
