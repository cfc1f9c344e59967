#pragma once

// The rules of movement on a plain grid, point by point, sharing no table or trick with the engine.

#include <cstdint>
#include <vector>

#include "core/board.hpp"

namespace chuhe::naive {

struct Grid {
  explicit Grid(const Board& board);
  Grid after(Move move) const;

  PerSquare<Piece> pieces;
  Side to_move;
};

// Whether the piece on `from` could move to `to` or capture there, with no thought for its general.
bool reaches(const Grid& grid, Square from, Square to);
bool is_in_check(const Grid& grid, Side side);
std::vector<Move> legal_moves(const Grid& grid);
std::uint64_t perft(const Grid& grid, int depth);

}  // namespace chuhe::naive
