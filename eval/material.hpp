#pragma once

// What the pieces left on the board say, wherever they stand.

#include "core/board.hpp"

namespace chuhe {

// How far the game is from an ending: 16 with every chariot, horse and cannon on the board, and 0 with none.
inline constexpr int kFullPhase = 16;
inline int phase_of(const Board& board) {
  const auto of = [&board](Side side) {
    return 2 * board.count(side, PieceType::chariot) + board.count(side, PieceType::horse) +
           board.count(side, PieceType::cannon);
  };
  return of(Side::red) + of(Side::black);
}

// The share of its advantage, in sixteenths, that `side` can expect to turn into a win. It is small in the endings that
// the textbooks give as drawn, such as a chariot against both advisors and both elephants.
inline constexpr int kFullScale = 16;
int scale_with_few_attackers(const Board& board, Side side);
inline int scale_factor(const Board& board, Side side) {
  return board.attacking_pieces(side).count() > 2 ? kFullScale : scale_with_few_attackers(board, side);
}

}  // namespace chuhe
