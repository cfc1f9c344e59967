#pragma once

// What a side could do if it were its turn.

#include <vector>

#include "core/board.hpp"
#include "core/move.hpp"

namespace chuhe {

// Whether the piece on `from` could take an enemy on `point`, before any thought for its own king.
bool bears_on(const Board& board, Square from, Square point);

// `side`'s captures of a major piece that is unprotected, or worth more than its captor. A check that stands, on either
// king, neither makes a threat nor lifts one.
std::vector<Move> threats_of(const Board& board, Side side);

// Those of the mover after `move` that were not there before it.
std::vector<Move> new_threats(const Board& before, Move move);

// The first move of a mate by unbroken checks in at most `moves`, if it were `side`'s turn; or Move{}. A side that is
// giving check threatens none.
Move threatened_mate(const Board& board, Side side, int moves = 1);

}  // namespace chuhe
