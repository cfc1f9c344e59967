#pragma once

// The fixed regions of the board: lines, halves, palaces, and where each piece can ever stand.

#include <array>

#include "tables/bitboard.hpp"

namespace chuhe {

constexpr int distance(int a, int b) { return a < b ? b - a : a - b; }

// The change in a point's index when `side` steps towards the enemy.
constexpr int forward(Side side) { return side == Side::red ? kFileCount : -kFileCount; }

inline constexpr auto kFiles = [] {
  std::array<Bitboard, kFileCount> files{};
  for (const Square square : kSquares) files[square.file()] |= Bitboard::of(square);
  return files;
}();

inline constexpr auto kRanks = [] {
  std::array<Bitboard, kRankCount> ranks{};
  for (const Square square : kSquares) ranks[square.rank()] |= Bitboard::of(square);
  return ranks;
}();

// The other points on a point's rank and file.
inline constexpr auto kCross = for_every_square([](Square at) { return kFiles[at.file()] ^ kRanks[at.rank()]; });

inline constexpr auto kSquaresBefore = for_every_square(
    [](Square limit) { return squares_where([limit](Square at) { return at.index() < limit.index(); }); });

constexpr Bitboard home_half(Side side) { return Bitboard::all() & Bitboard::in_half(side, ~0ULL); }

// The points strictly between two points of one rank or file.
constexpr Bitboard between(Square a, Square b) {
  // Two crosses on a shared line meet on that line alone, and each leaves out its own centre.
  return kCross[a] & kCross[b] & (kSquaresBefore[a] ^ kSquaresBefore[b]);
}

constexpr bool can_stand_on(Piece piece, Square square) {
  const int file = square.file();
  const int rank = square.seen_by(piece.side()).rank();
  const bool in_palace = distance(file, 4) <= 1 && rank <= 2;
  switch (piece.type()) {
    case PieceType::king: return in_palace;
    case PieceType::advisor: return in_palace && (file + rank) % 2 == 1;
    case PieceType::elephant: return rank <= 4 && file % 2 == 0 && rank % 2 == 0 && (file + rank) % 4 == 2;
    case PieceType::pawn: return rank >= 5 || (rank >= 3 && file % 2 == 0);
    default: return true;
  }
}

inline constexpr auto kReachable = [] {
  PerPiece<Bitboard> reachable{};
  for (const Side side : kSides) {
    for (const PieceType type : kPieceTypes) {
      const Piece piece(side, type);
      reachable[piece] = squares_where([piece](Square at) { return can_stand_on(piece, at); });
    }
  }
  return reachable;
}();

constexpr Bitboard palace(Side side) { return kReachable[Piece(side, PieceType::king)]; }

// Every piece on every point that it can reach, numbered densely, to keep tables keyed by both small.
inline constexpr int kPlacementCount = 692;
inline constexpr auto kPlacementIndex = [] {
  PerPiece<PerSquare<std::uint16_t>> index{};
  std::uint16_t next = 0;
  for (const Side side : kSides) {
    for (const PieceType type : kPieceTypes) {
      for (const Square square : kReachable[Piece(side, type)]) index[Piece(side, type)][square] = next++;
    }
  }
  return index;
}();

static_assert(between("e0"_sq, "e3"_sq) == Bitboard::of({"e1"_sq, "e2"_sq}));
static_assert(kReachable[Piece(Side::red, PieceType::elephant)] ==
              Bitboard::of({"c0"_sq, "g0"_sq, "a2"_sq, "e2"_sq, "i2"_sq, "c4"_sq, "g4"_sq}));
static_assert(kPlacementIndex[Piece(Side::black, PieceType::pawn)]["i6"_sq] == kPlacementCount - 1);

}  // namespace chuhe
