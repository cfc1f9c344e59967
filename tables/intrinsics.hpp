#pragma once

// The bit instructions that the tables use. Each has a portable version, and the tests compare the two.

#include <bit>
#include <cstdint>
#include <type_traits>

// AMD processors before Zen 3 have PEXT and PDEP, but in microcode that is slower than the twins.
#if defined(__BMI2__) && !defined(__znver1__) && !defined(__znver2__) && !defined(__bdver4__)
#define CHUHE_FAST_BMI2 1
#else
#define CHUHE_FAST_BMI2 0
#endif

namespace chuhe {

inline constexpr bool kUsesBmi2 = CHUHE_FAST_BMI2 != 0;

// Five points of one file: bits 0, 9, 18, 27 and 36.
inline constexpr std::uint64_t kFileStride = 0x10'0804'0201;

namespace portable {

template <std::uint64_t kMask>
constexpr unsigned gather_bits(std::uint64_t word) {
  if constexpr (kMask == 0) {
    return 0;
  } else {
    return static_cast<unsigned>(word >> std::countr_zero(kMask) & 1U) | gather_bits<(kMask & (kMask - 1))>(word) << 1U;
  }
}

constexpr std::uint64_t spread_along_file(unsigned bits) { return ((bits & 31U) * 0x1'0101'0101ULL) & kFileStride; }

}  // namespace portable

// The bits of `word` under `kMask`, packed together.
template <std::uint64_t kMask>
constexpr unsigned gather_bits(std::uint64_t word) {
#if CHUHE_FAST_BMI2
  if (!std::is_constant_evaluated()) return static_cast<unsigned>(__builtin_ia32_pext_di(word, kMask));
#endif
  return portable::gather_bits<kMask>(word);
}

// The low five bits of `bits`, moved one rank apart.
constexpr std::uint64_t spread_along_file(unsigned bits) {
#if CHUHE_FAST_BMI2
  if (!std::is_constant_evaluated()) return __builtin_ia32_pdep_di(bits, kFileStride);
#endif
  return portable::spread_along_file(bits);
}

}  // namespace chuhe
