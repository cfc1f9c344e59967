#pragma once

#include "core/attacks.hpp"
#include "core/move.hpp"

namespace chuhe {

// Where the side to move would probably lose a piece: to a cheaper one, or for want of a defender. It is for ordering
// quiet moves, so it takes the board as it stands, and ignores pins. The network's activity inputs have a
// like rule of their own, which must stay as it was in training, while this one may be tuned.
class Dangers {
 public:
  Dangers() = default;
  [[gnu::noinline, gnu::flatten]] explicit Dangers(const Board& board) {
    using enum PieceType;
    const Side us = board.side_to_move();
    const Attacks ours(board, us);
    const Attacks theirs(board, opponent(us));
    // A piece that moves no longer defends the point that it goes to, unless it is a cannon.
    unsafe_.values.fill(theirs.once.without(ours.twice));
    unsafe_[chariot] |= theirs.by_minor_or_less;
    unsafe_[horse] |= theirs.by_pawn_or_guard;
    unsafe_[cannon] = theirs.once.without(ours.once) | theirs.by_pawn_or_guard;
    unsafe_[king] = {};
    endangered_ =
        board.pieces(us) & (theirs.once.without(ours.once) | (theirs.by_minor_or_less & board.pieces(chariot)) |
                            (theirs.by_pawn_or_guard & (board.pieces(horse) | board.pieces(cannon))));
  }

  bool is_endangered(Square piece) const { return endangered_.contains(piece); }
  Bitboard unsafe_for(PieceType mover) const { return unsafe_[mover]; }
  bool is_unsafe(const Board& board, Move move) const {
    return unsafe_for(board.at(move.from()).type()).contains(move.to());
  }

 private:
  // The points on which a side could capture.
  struct Attacks {
    Attacks(const Board& board, Side side) {
      using enum PieceType;
      const Bitboard occupied = board.occupied();
      const Bitboard pawns = board.pieces(side, pawn);
      add(side == Side::red ? pawn_attacks<Side::red>(pawns) : pawn_attacks<Side::black>(pawns));
      for (const Square from : board.pieces(side, advisor)) add(advisor_attacks(side, from));
      for (const Square from : board.pieces(side, elephant)) add(elephant_attacks(side, from, occupied));
      by_pawn_or_guard = once;
      for (const Square from : board.pieces(side, horse)) add(horse_attacks(from, occupied));
      for (const Square from : board.pieces(side, cannon)) add(slider_rays(board, from).jump);
      by_minor_or_less = once;
      for (const Square from : board.pieces(side, chariot)) add(slider_rays(board, from).slide);
      add(king_attacks(side, board.king(side)));
    }
    void add(Bitboard points) {
      twice |= once & points;
      once |= points;
    }

    Bitboard once;
    Bitboard twice;
    Bitboard by_pawn_or_guard;
    Bitboard by_minor_or_less;
  };

  Bitboard endangered_;
  PerPieceType<Bitboard> unsafe_{};
};

}  // namespace chuhe
