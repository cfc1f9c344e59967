#pragma once

#include "core/board.hpp"
#include "core/move.hpp"

namespace chuhe {

// All for the side to move.
MoveList legal_moves(const Board& board);
MoveList legal_captures(const Board& board);
int count_legal_moves(const Board& board);

// Takes any two points, so it can vet a move that came from a hash table or a file.
bool is_legal(const Board& board, Move move);

// The move must be legal.
bool gives_check(const Board& board, Move move);

// As this library was compiled, which in a portable build need not be as the caller was.
bool moves_use_bmi2();

}  // namespace chuhe
