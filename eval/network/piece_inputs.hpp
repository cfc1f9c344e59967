#pragma once

// The network's inputs for where the pieces stand. Each side has a view of its own, in which it is Red.

#include <cstdint>

#include "core/board.hpp"
#include "eval/network/network.hpp"
#include "tables/geometry.hpp"

namespace chuhe {

// [viewer][mirrored][piece][point] gives the placement as the viewer sees it.
inline constexpr auto kViewedPlacement = [] {
  PerSide<std::array<PerPiece<PerSquare<std::uint16_t>>, 2>> table{};
  for (const Side side : kSides) {
    for (const PieceType type : kPieceTypes) {
      const Piece piece(side, type);
      const Piece swapped(opponent(side), type);
      for (const Square at : kReachable[piece]) {
        table[Side::red][0][piece][at] = table[Side::red][1][piece][at.mirrored()] = kPlacementIndex[piece][at];
        table[Side::black][0][swapped][at.flipped()] = kPlacementIndex[piece][at];
        table[Side::black][1][swapped][at.flipped().mirrored()] = kPlacementIndex[piece][at];
      }
    }
  }
  return table;
}();

// How far a placement leans to the right wing. A view is mirrored if the sum is negative. The viewer's general
// outweighs all else, then come the other general and the viewer's guards: these move seldom, and each turn costs a
// refresh.
inline constexpr auto kLean = [] {
  constexpr PerSide<PerPieceType<int>> kPrecedence{{{{29, 25, 21, 13, 13, 13, 13}, {27, 13, 13, 13, 13, 13, 13}}}};
  std::array<int, kPlacementCount> table{};
  for (const Side side : kSides) {
    for (const PieceType type : kPieceTypes) {
      const auto& placements = kPlacementIndex[Piece(side, type)];
      for (const Square at : kReachable[Piece(side, type)]) {
        if (at.file() <= kFileCount / 2) continue;
        // So that hardly any board but a symmetrical one is level.
        const auto tie_break = static_cast<int>(scramble(placements[at]) >> 50U);
        table[placements[at]] = ((at.file() - kFileCount / 2) << kPrecedence[side][type]) + tie_break;
        table[placements[at.mirrored()]] = -table[placements[at]];
      }
    }
  }
  return table;
}();

inline int lean_of(Side viewer, Piece piece, Square square) {
  return kLean[kViewedPlacement[viewer][0][piece][square]];
}

inline int lean_of(Side viewer, const Board& board) {
  int lean = 0;
  for (const Square square : board.occupied()) lean += lean_of(viewer, board.at(square), square);
  return lean;
}

// Which inputs stand for the pieces in one side's view of a board.
class Perspective {
 public:
  static constexpr int kCount = 2 * 2 * NetworkShape::kInputBuckets;

  Perspective() = default;
  Perspective(const NetworkShape& shape, const Board& board, Side viewer, int lean)
      : viewer_(viewer),
        mirrors_(shape.is_mirrored && lean < 0),
        bucket_(shape.input_buckets == 1 ? 0 : bucket_of(board, viewer)) {}
  Perspective(const NetworkShape& shape, const Board& board, Side viewer)
      : Perspective(shape, board, viewer, lean_of(viewer, board)) {}

  int input(Piece piece, Square square) const {
    return bucket_ * kPlacementCount + kViewedPlacement[viewer_][mirrors_ ? 1 : 0][piece][square];
  }
  int index() const { return 4 * bucket_ + 2 * static_cast<int>(viewer_) + (mirrors_ ? 1 : 0); }
  bool operator==(const Perspective&) const = default;

 private:
  // Whether the general has left home, and whether the enemy's chariots are gone.
  static std::uint8_t bucket_of(const Board& board, Side viewer) {
    return (board.king(viewer) != "e0"_sq.seen_by(viewer) ? 1 : 0) +
           (board.count(opponent(viewer), PieceType::chariot) == 0 ? 2 : 0);
  }

  Side viewer_ = Side::red;
  bool mirrors_ = false;
  std::uint8_t bucket_ = 0;
};

}  // namespace chuhe
