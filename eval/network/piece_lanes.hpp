#pragma once

// Arithmetic on four pieces of one kind at once: Red's two, then Black's two. What belongs to a side and not to one
// piece stands in both of that side's lanes.

#include <bit>
#include <cstdint>

#if defined(__AVX2__)
#include <immintrin.h>
#endif

#include "tables/bitboard.hpp"

namespace chuhe::piece_lanes {

using Words [[gnu::vector_size(32)]] = std::uint64_t;
// A small number for each lane, in the low half of its word: processors can multiply and compare these.
using Numbers [[gnu::vector_size(32)]] = std::int32_t;

constexpr Words by_side(std::uint64_t red, std::uint64_t black) { return Words{red, red, black, black}; }
inline int in_lane(Numbers numbers, int lane) { return numbers[2 * lane]; }
inline Numbers at_most(Numbers numbers, int limit) {
  const Numbers limits = Numbers{} + limit;
  return numbers < limits ? numbers : limits;
}

// 1 or 0.
inline Numbers any(Words words) { return reinterpret_cast<Numbers>(words == 0) + 1; }

inline Numbers count(Words words) {
#if defined(__AVX2__)
  const __m256i in_nibble = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  const auto in_low_nibbles = [&in_nibble](Words bytes) {
    return reinterpret_cast<Words>(
        _mm256_shuffle_epi8(in_nibble, reinterpret_cast<__m256i>(bytes & 0x0F0F'0F0F'0F0F'0F0F)));
  };
  const Words in_bytes = in_low_nibbles(words) + in_low_nibbles(words >> 4U);
  return reinterpret_cast<Numbers>(_mm256_sad_epu8(reinterpret_cast<__m256i>(in_bytes), __m256i{}));
#else
  const auto in = [&words](int lane) { return std::popcount(words[lane]); };
  return Numbers{in(0), 0, in(1), 0, in(2), 0, in(3), 0};
#endif
}

// A set of points in each lane, split at the river.
struct Points {
  Words home;
  Words away;

  static constexpr Points of(Bitboard red, Bitboard black) {
    return {by_side(red.half(Side::red), black.half(Side::black)),
            by_side(red.half(Side::black), black.half(Side::red))};
  }
  static Points of(Bitboard both) {
    using Halves [[gnu::vector_size(16)]] = std::uint64_t;
    const auto halves = std::bit_cast<Halves>(both);
    return {__builtin_shufflevector(halves, halves, 0, 0, 1, 1), __builtin_shufflevector(halves, halves, 1, 1, 0, 0)};
  }

  friend Points operator&(const Points& a, const Points& b) { return {a.home & b.home, a.away & b.away}; }
  friend Points operator|(const Points& a, const Points& b) { return {a.home | b.home, a.away | b.away}; }
  Points without(const Points& other) const { return {home & ~other.home, away & ~other.away}; }

  // The set of the same side's other piece.
  Points partners() const {
    return {__builtin_shufflevector(home, home, 1, 0, 3, 2), __builtin_shufflevector(away, away, 1, 0, 3, 2)};
  }
  Points of_either_piece() const { return *this | partners(); }
  // The other side's set.
  Points opponents() const {
    return {__builtin_shufflevector(away, away, 2, 3, 0, 1), __builtin_shufflevector(home, home, 2, 3, 0, 1)};
  }
};

inline Numbers any(const Points& points) { return any(points.home | points.away); }
inline Numbers count(const Points& points) { return count(points.home) + count(points.away); }

// Two sets for one piece, as a table keeps them: the Red and the Black half of the first, then of the second.
constexpr Words two_sets(Bitboard first, Bitboard second) {
  return Words{first.half(Side::red), first.half(Side::black), second.half(Side::red), second.half(Side::black)};
}

struct TwoSets {
  // From two_sets() for each lane.
  TwoSets(Words red_one, Words red_two, Words black_one, Words black_two) {
    const Words reds_home = __builtin_shufflevector(red_one, red_two, 0, 4, 2, 6);
    const Words reds_away = __builtin_shufflevector(red_one, red_two, 1, 5, 3, 7);
    const Words blacks_home = __builtin_shufflevector(black_one, black_two, 1, 5, 3, 7);
    const Words blacks_away = __builtin_shufflevector(black_one, black_two, 0, 4, 2, 6);
    first = {__builtin_shufflevector(reds_home, blacks_home, 0, 1, 4, 5),
             __builtin_shufflevector(reds_away, blacks_away, 0, 1, 4, 5)};
    second = {__builtin_shufflevector(reds_home, blacks_home, 2, 3, 6, 7),
              __builtin_shufflevector(reds_away, blacks_away, 2, 3, 6, 7)};
  }

  Points first;
  Points second;
};

}  // namespace chuhe::piece_lanes
