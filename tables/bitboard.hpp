#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <initializer_list>

#include "tables/square.hpp"

namespace chuhe {

// A set of points in 128 bits. Point s is bit s + 19, which puts the river on the boundary between the two words:
// no rank straddles it, and a side's king, advisors and elephants all live in one word.
class Bitboard {
 public:
  static constexpr int kPadding = 19;

  constexpr Bitboard() = default;
  constexpr Bitboard(std::uint64_t red_half, std::uint64_t black_half) : low_(red_half), high_(black_half) {}

  static constexpr Bitboard of(Square square);
  static constexpr Bitboard of(std::initializer_list<Square> squares) {
    Bitboard set;
    for (const Square square : squares) set |= of(square);
    return set;
  }
  static constexpr Bitboard all() { return {~0ULL << kPadding, ~0ULL >> kPadding}; }
  static constexpr Bitboard in_half(Side side, std::uint64_t word) {
    return side == Side::red ? Bitboard(word, 0) : Bitboard(0, word);
  }
  // A window is the set as seen from one point, which sits at its bit 19: every horse's move fits in 39 bits.
  static constexpr Bitboard from_window(Square centre, std::uint64_t window) {
    return Bitboard(Wide{window} << centre.index());
  }

  constexpr std::uint64_t half(Side side) const { return side == Side::red ? low_ : high_; }
  constexpr std::uint64_t window(Square centre) const { return static_cast<std::uint64_t>(wide() >> centre.index()); }

  constexpr explicit operator bool() const { return (low_ | high_) != 0; }
  constexpr bool contains(Square square) const { return static_cast<bool>(*this & of(square)); }
  constexpr int count() const { return std::popcount(low_) + std::popcount(high_); }
  constexpr Square first() const {
    assert(*this);
    const int offset = low_ != 0 ? -kPadding : 64 - kPadding;
    return Square::from_index(std::countr_zero(low_ != 0 ? low_ : high_) + offset);
  }
  constexpr Bitboard without(Bitboard other) const { return {low_ & ~other.low_, high_ & ~other.high_}; }
  // Every member moved `kPoints` up or down the board. The caller masks what runs off an edge.
  template <int kPoints>
  constexpr Bitboard shifted() const {
    if constexpr (kPoints > 0) {
      return {low_ << kPoints, high_ << kPoints | low_ >> (64 - kPoints)};
    } else {
      return {low_ >> -kPoints | high_ << (64 + kPoints), high_ >> -kPoints};
    }
  }

  friend constexpr Bitboard operator&(Bitboard a, Bitboard b) { return {a.low_ & b.low_, a.high_ & b.high_}; }
  friend constexpr Bitboard operator|(Bitboard a, Bitboard b) { return {a.low_ | b.low_, a.high_ | b.high_}; }
  friend constexpr Bitboard operator^(Bitboard a, Bitboard b) { return {a.low_ ^ b.low_, a.high_ ^ b.high_}; }
  constexpr Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
  constexpr Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
  constexpr Bitboard& operator^=(Bitboard other) { return *this = *this ^ other; }
  friend constexpr bool operator==(Bitboard a, Bitboard b) { return !(a ^ b); }

  // A set is its own iterator: advancing drops the first member, without a branch on which word holds it.
  constexpr Bitboard begin() const { return *this; }
  static constexpr Bitboard end() { return {}; }
  constexpr Square operator*() const { return first(); }
  constexpr Bitboard& operator++() {
    high_ &= high_ - static_cast<std::uint64_t>(low_ == 0);
    low_ &= low_ - 1;
    return *this;
  }

 private:
  __extension__ using Wide = unsigned __int128;

  constexpr explicit Bitboard(Wide bits)
      : low_(static_cast<std::uint64_t>(bits)), high_(static_cast<std::uint64_t>(bits >> 64)) {}
  constexpr Wide wide() const { return Wide{high_} << 64 | low_; }

  // Two words rather than one Wide, which g++ spills to memory far more often.
  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

inline constexpr auto kSingleSquare =
    for_every_square([](Square square) { return Bitboard::from_window(square, 1ULL << Bitboard::kPadding); });

constexpr Bitboard Bitboard::of(Square square) { return kSingleSquare[square]; }

// The set of points for which `rule` holds.
template <class Rule>
constexpr Bitboard squares_where(Rule rule) {
  Bitboard set;
  for (const Square square : kSquares) {
    if (rule(square)) set |= Bitboard::of(square);
  }
  return set;
}

static_assert(Bitboard::of("i4"_sq) == Bitboard(1ULL << 63, 0) && Bitboard::of("a5"_sq) == Bitboard(0, 1));
static_assert(Bitboard::all().count() == kSquareCount);

}  // namespace chuhe
