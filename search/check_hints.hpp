#pragma once

#include "core/attacks.hpp"
#include "core/move.hpp"

namespace chuhe {

// Which moves probably give check, for ordering and pruning before a move is made. It misses no check by a quiet move,
// but may take a move along the king's line for one.
class CheckHints {
 public:
  explicit CheckHints(const Board& board) {
    const Side us = board.side_to_move();
    const Square king = board.king(opponent(us));
    const Bitboard occupied = board.occupied();
    const SliderRays rays = slider_rays(board, king);
    direct_[PieceType::chariot] = rays.slide;
    direct_[PieceType::cannon] = rays.jump;
    direct_[PieceType::horse] = horse_origins(king, occupied);
    direct_[PieceType::pawn] = kPawnAttackers[us][king];
    for_each_attack_line(board, us, king, [&](const AttackLine& attack) {
      const int excess = attack.excess(occupied);
      if (excess == 1) uncovering_ |= attack.path;
      if (excess != -1) return;
      for (Bitboard& points : direct_.values) points |= attack.path;  // any piece there gives the cannon its screen
    });
  }

  bool checks(PieceType mover, Move move) const { return checking_points(mover, move.from()).contains(move.to()); }

  Bitboard checking_points(PieceType mover, Square from) const {
    return uncovering_.contains(from) ? Bitboard::all() : direct_[mover];
  }

 private:
  PerPieceType<Bitboard> direct_{};
  Bitboard uncovering_;  // a piece that leaves one of these opens a line or a horse's leg
};

}  // namespace chuhe
