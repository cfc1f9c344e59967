#pragma once

// The chances of each result, by what a search has found. Each line starts on the board that comes with it.

#include "eval/win_model.hpp"
#include "search/analysis.hpp"

namespace chuhe {

// Whether the side that leads by the mover's `score` has so little left that it may be up against a fortress.
bool may_stall(Score score, const Board& board);
// From 0 to 1: how surely it is. In a won ending a deep search finds something to take, and against a fortress it does
// not.
double stall_of(const Line& line, const Board& board);

Odds odds_of(const Line& line, const Board& board, Side side);

}  // namespace chuhe
