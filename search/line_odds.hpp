#pragma once

// The chances of each result, by what a search has found.

#include "eval/win_model.hpp"
#include "search/analysis.hpp"
#include "search/request.hpp"

namespace chuhe {

// Whether the side that leads by the mover's `score` has so little left that it may be up against a fortress.
bool may_stall(Score score, const Board& board);
// What goes into Line::stall, for a line that the request's search has found.
double stall_of(const Line& line, const SearchRequest& request);

// `side`'s odds, for a line that starts on `board`.
Odds odds_of(const Line& line, const Board& board, Side side);

}  // namespace chuhe
