#pragma once

// What the two surveys of a board share. Each counts features of features.hpp, and hands the counts to a tally.

#include "core/board.hpp"
#include "eval/features.hpp"
#include "tables/geometry.hpp"

namespace chuhe {

template <class T>
concept Tally = requires(T tally, Side side, int weight_index, int count) {
  tally.add(side, weight_index, count);
};

// [piece][point] gives the index of its placement weight. Left and right share one.
inline constexpr auto kPlacementWeight = [] {
  PerPiece<PerSquare<std::uint16_t>> table{};
  auto next = static_cast<std::uint16_t>(kFirstWeight[Feature::king_point]);
  for (const PieceType type : kPieceTypes) {
    for (const Square square : kSquares) {
      const Square at = type == PieceType::pawn ? square.flipped() : square;
      if (at.file() > kFileCount / 2 || !can_stand_on(Piece(Side::red, type), at)) continue;
      for (const Side side : kSides) {
        table[Piece(side, type)][at.seen_by(side)] = table[Piece(side, type)][at.seen_by(side).mirrored()] = next;
      }
      ++next;
    }
  }
  return table;
}();
static_assert(kPlacementWeight[Piece(Side::red, PieceType::pawn)]["e3"_sq] + 1 == kFirstWeight[Feature::horse_moves]);

// Where a type's weight is, in a feature that has one for each attacker, or for each piece but the king.
constexpr int attacker_slot(PieceType type) { return static_cast<int>(type) - static_cast<int>(PieceType::horse); }
constexpr int piece_slot(PieceType type) { return static_cast<int>(type) - static_cast<int>(PieceType::advisor); }

void note(Tally auto& tally, Side side, Feature feature, int slot, int count = 1) {
  assert(slot >= 0 && slot < kFeatures[static_cast<std::size_t>(feature)].size);
  tally.add(side, kFirstWeight[feature] + slot, count);
}

void note_link(Tally auto& tally, const Board& board, Piece piece, Bitboard attacks) {
  note(tally, piece.side(), Feature::linked, piece_slot(piece.type()),
       attacks & board.pieces(piece.side(), piece.type()) ? 1 : 0);
}

}  // namespace chuhe
