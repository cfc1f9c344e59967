#pragma once

#include "core/attacks.hpp"
#include "core/board.hpp"

namespace chuhe {

// Where a side's other pieces may land without exposing its king. Checks, double checks, pins and the ban on becoming
// a cannon's screen are all one rule: after the move, no AttackLine at the king may have exactly its number of screens.
class CheckPinMasks {
 public:
  [[gnu::always_inline]] CheckPinMasks(const Board& board, Side side) {
    const Bitboard occupied = board.occupied();
    for_each_attack_line(board, opponent(side), board.king(side), [&](const AttackLine& attack) {
      const int excess = attack.excess(occupied);
      if (excess > 1) return;
      pinned_ |= attack.path & board.pieces(side);
      if (excess == 1) return;
      check_mask_ &= safe_landings(attack, occupied);
      in_check_ |= excess == 0;
    });
  }

  bool in_check() const { return in_check_; }
  // Pieces whose leaving matters: pinned ones, and the screen of a checking cannon.
  Bitboard pinned() const { return pinned_; }
  // Where any piece that is not pinned may land.
  Bitboard check_mask() const { return check_mask_; }

  // Where the piece on `from`, pinned or not, may land.
  static Bitboard mask_for(const Board& board, Side side, Square from) {
    const Bitboard occupied = board.occupied() ^ Bitboard::of(from);
    Bitboard allowed = Bitboard::all();
    for_each_attack_line(board, opponent(side), board.king(side),
                         [&](const AttackLine& attack) { allowed &= safe_landings(attack, occupied); });
    return allowed;
  }

 private:
  static Bitboard safe_landings(const AttackLine& attack, Bitboard occupied) {
    const int excess = attack.excess(occupied);
    // Taking a piece on the path leaves the count as it was, so only the path's empty points block.
    if (excess == 0) return Bitboard::of(attack.from) | attack.path.without(occupied);
    return excess < 0 ? Bitboard::all().without(attack.path) : Bitboard::all();
  }

  Bitboard pinned_;
  Bitboard check_mask_ = Bitboard::all();
  bool in_check_ = false;
};

}  // namespace chuhe
