#pragma once

// Chariots and cannons, one rank or file at a time. A pattern has a bit for each point of one line.

#include <array>
#include <cstdint>

#include "tables/bitboard.hpp"
#include "tables/intrinsics.hpp"

namespace chuhe {

enum class Axis : std::uint8_t { rank, file };

// Where a point lies along its own rank or file.
template <Axis kAxis>
constexpr int place_along(Square square) {
  return kAxis == Axis::rank ? square.file() : square.rank();
}

// The change in a point's index from one place of a line to the next.
template <Axis kAxis>
inline constexpr int kStride = kAxis == Axis::rank ? 1 : kFileCount;

struct LineReach {
  std::uint16_t slide;  // up to and including the first piece, each way
  std::uint16_t jump;   // past that screen, up to and including the next piece
};

constexpr LineReach trace_line(int length, int from, unsigned occupied) {
  unsigned slide = 0;
  unsigned jump = 0;
  for (int step = -1; step <= 1; step += 2) {
    int pieces_seen = 0;
    for (int at = from + step; at >= 0 && at < length && pieces_seen < 2; at += step) {
      (pieces_seen == 0 ? slide : jump) |= 1U << at;
      pieces_seen += static_cast<int>(occupied >> at & 1U);
    }
  }
  return {static_cast<std::uint16_t>(slide), static_cast<std::uint16_t>(jump)};
}

// The two end points cannot change the answer, so the inner bits alone are the index.
template <int kLength>
inline constexpr auto kLineReach = [] {
  std::array<std::array<LineReach, 1U << (kLength - 2)>, kLength> table{};
  for (int from = 0; from < kLength; ++from) {
    for (unsigned inner = 0; inner < table[from].size(); ++inner) {
      table[from][inner] = trace_line(kLength, from, inner << 1U);
    }
  }
  return table;
}();

template <Axis kAxis>
constexpr LineReach line_reach(Square from, unsigned occupied) {
  constexpr int kLength = kAxis == Axis::rank ? kFileCount : kRankCount;
  return kLineReach<kLength>[place_along<kAxis>(from)][occupied >> 1U & ((1U << (kLength - 2)) - 1)];
}

// Where a chariot or cannon can land on one line if any piece may be taken; the caller removes its own.
template <PieceType kType, Axis kAxis>
constexpr unsigned line_moves(Square from, unsigned occupied) {
  static_assert(kType == PieceType::chariot || kType == PieceType::cannon);
  const LineReach reach = line_reach<kAxis>(from, occupied);
  return kType == PieceType::chariot ? reach.slide : (reach.slide & ~occupied) | (reach.jump & occupied);
}

// A pattern on the rank or file through `square`, as a set of points.
template <Axis kAxis>
constexpr Bitboard spread(Square square, unsigned pattern) {
  if constexpr (kAxis == Axis::rank) {
    return Bitboard::from_window(square.shifted(-square.file()), std::uint64_t{pattern} << Bitboard::kPadding);
  } else {
    return {spread_along_file(pattern) << (square.file() + Bitboard::kPadding), spread_along_file(pattern >> 5U)
                                                                                    << square.file()};
  }
}

// Patterns on both lines through one point.
struct Cross {
  unsigned rank;
  unsigned file;
};

constexpr Bitboard spread(Square centre, Cross cross) {
  return spread<Axis::rank>(centre, cross.rank) | spread<Axis::file>(centre, cross.file);
}

static_assert(line_reach<Axis::rank>("a0"_sq, 0b0'0010'0101).slide == 0b0'0000'0110);
static_assert(line_reach<Axis::rank>("a0"_sq, 0b0'0010'0101).jump == 0b0'0011'1000);
static_assert(spread("c6"_sq, {0b1, 0b10'0000'0001}) == Bitboard::of({"a6"_sq, "c0"_sq, "c9"_sq}));

}  // namespace chuhe
