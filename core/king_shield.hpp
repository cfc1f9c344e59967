#pragma once

#include "core/attacks.hpp"
#include "core/board.hpp"

namespace chuhe {

// Where a side's other pieces may land without exposing its king. Checks, double checks, pins and the ban on becoming
// a cannon's screen are all one rule: after the move, no Aim at the king may have exactly its number of screens.
class KingShield {
 public:
  [[gnu::always_inline]] KingShield(const Board& board, Side side) {
    const Bitboard occupied = board.occupied();
    for_each_aim(board, opponent(side), board.king(side), [&](const Aim& aim) {
      const int excess = aim.excess(occupied);
      if (excess > 1) return;
      tied_ |= aim.path & board.pieces(side);
      if (excess == 1) return;
      allowed_ &= safe_landings(aim, occupied);
      in_check_ |= excess == 0;
    });
  }

  bool in_check() const { return in_check_; }
  // Pieces whose leaving matters: pinned ones, and the screen of a checking cannon.
  Bitboard tied() const { return tied_; }
  // Where any piece that is not tied may land.
  Bitboard allowed() const { return allowed_; }

  // Where the piece on `from`, tied or not, may land.
  static Bitboard allowed_from(const Board& board, Side side, Square from) {
    const Bitboard occupied = board.occupied() ^ Bitboard::of(from);
    Bitboard allowed = Bitboard::all();
    for_each_aim(board, opponent(side), board.king(side),
                 [&](const Aim& aim) { allowed &= safe_landings(aim, occupied); });
    return allowed;
  }

 private:
  static Bitboard safe_landings(const Aim& aim, Bitboard occupied) {
    const int excess = aim.excess(occupied);
    // Taking a piece on the path leaves the count as it was, so only the path's empty points block.
    if (excess == 0) return Bitboard::of(aim.from) | aim.path.without(occupied);
    return excess < 0 ? Bitboard::all().without(aim.path) : Bitboard::all();
  }

  Bitboard tied_;
  Bitboard allowed_ = Bitboard::all();
  bool in_check_ = false;
};

}  // namespace chuhe
