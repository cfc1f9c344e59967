#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <concepts>
#include <cstdint>

#include "core/move.hpp"
#include "tables/bitboard.hpp"
#include "tables/line_attacks.hpp"
#include "tables/piece.hpp"
#include "tables/zobrist.hpp"

namespace chuhe {

// The pieces and whose turn it is: all that move generation needs, and no more, because perft copies it at every move.
// A Board is not validated; a Position is.
class alignas(64) Board {
 public:
  Board() = default;
  Board(const PerSquare<Piece>& pieces, Side to_move);

  Side side_to_move() const { return to_move_; }
  Piece at(Square square) const { return mailbox_[square]; }
  Square king(Side side) const { return kings_[side]; }
  Bitboard occupied() const { return by_side_[Side::red] | by_side_[Side::black]; }
  Bitboard pieces(Side side) const { return by_side_[side]; }
  Bitboard pieces(PieceType type) const { return by_type_[type]; }
  Bitboard pieces(Side side, PieceType type) const { return by_side_[side] & by_type_[type]; }
  // The pieces that can cross the river. Without one, a side can never give check.
  Bitboard attacking_pieces(Side side) const {
    return pieces(side).without(pieces(PieceType::king) | pieces(PieceType::advisor) | pieces(PieceType::elephant));
  }
  int count(Side side, PieceType type) const {
    return static_cast<int>(material_key_ / material_unit({side, type}) % (type == PieceType::pawn ? 8 : 4));
  }
  // Horses, chariots and cannons.
  bool has_major_pieces(Side side) const { return material_key_ / material_unit({side, PieceType::horse}) % 64 != 0; }
  // How many there are of each piece, in one number.
  std::uint32_t material_key() const { return material_key_; }
  bool is_capture(Move move) const { return static_cast<bool>(at(move.to())); }

  // One side's pieces, or all of them, on the rank or file through `square`.
  template <Axis kAxis>
  unsigned line(Side side, Square square) const {
    return lines_[side][line_index<kAxis>(square)];
  }
  template <Axis kAxis>
  unsigned line(Square square) const {
    return line<kAxis>(Side::red, square) | line<kAxis>(Side::black, square);
  }

  Key key(const ZobristKeys& keys = kZobrist) const;
  Key key_of_either_image() const { return std::min(key(), mirrored().key()); }
  Board mirrored() const;         // left for right
  Board colours_swapped() const;  // top for bottom, Red for Black

  // The move must be one that the piece can make; whether it exposes the king is not checked.
  void play(Move move) {
    const Square from = move.from();
    const Square to = move.to();
    const Piece mover = at(from);
    const Piece captured = at(to);
    const Side us = mover.side();
    assert(mover && captured.type() != PieceType::king);

    if (captured) {
      toggle(captured, to);
      material_key_ -= material_unit(captured);
    }
    toggle(mover, from, to);
    mailbox_[from] = Piece{};
    mailbox_[to] = mover;
    if (mover.type() == PieceType::king) kings_[us] = to;
    to_move_ = opponent(us);
  }
  void pass() { to_move_ = opponent(to_move_); }

  [[nodiscard]] Board after(Move move) const {
    Board next = *this;
    next.play(move);
    return next;
  }

  bool operator==(const Board&) const = default;

 private:
  template <Axis kAxis>
  static int line_index(Square square) {
    return kAxis == Axis::rank ? square.rank() : kRankCount + square.file();
  }

  static constexpr std::uint32_t material_unit(Piece piece) {
    return 1U << (16 * static_cast<unsigned>(piece.side()) + 2 * static_cast<unsigned>(piece.type()));
  }

  void toggle(Piece piece, std::same_as<Square> auto... squares) {
    const Bitboard changed = (Bitboard::of(squares) | ...);
    by_type_[piece.type()] ^= changed;
    by_side_[piece.side()] ^= changed;
    auto& lines = lines_[piece.side()];
    ((lines[line_index<Axis::rank>(squares)] ^= static_cast<std::uint16_t>(1U << squares.file())), ...);
    ((lines[line_index<Axis::file>(squares)] ^= static_cast<std::uint16_t>(1U << squares.rank())), ...);
  }

  KeyedArray<PieceType, Bitboard, kPieceTypes.size()> by_type_{};
  PerSide<Bitboard> by_side_{};
  // Keeping each line's pattern up to date is cheaper than gathering it from a bitboard at every look-up.
  PerSide<std::array<std::uint16_t, kRankCount + kFileCount>> lines_{};
  std::uint32_t material_key_ = 0;  // holds only the counts that a valid position can have
  PerSquare<Piece> mailbox_{};
  PerSide<Square> kings_{};
  Side to_move_ = Side::red;
};

static_assert(sizeof(Board) == 320, "five cache lines");

}  // namespace chuhe
