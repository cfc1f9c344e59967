#pragma once

#include "core/board.hpp"
#include "core/move.hpp"

namespace chuhe {

// Rough values, for ordering and pruning captures. The evaluation has its own.
inline constexpr PerPieceType<int> kSeeValue{0, 150, 150, 420, 950, 430, 80, 0};

// Static exchange evaluation: whether `move` gains at least `threshold` once both sides have made the captures on its
// target that pay them, cheapest piece first. Pins are ignored.
bool see_ge(const Board& board, Move move, int threshold);

}  // namespace chuhe
