#pragma once

// A reviewed game as a whole.

#include "core/notation/write_move.hpp"
#include "study/review/review.hpp"

namespace chuhe {

// The index of the mistake that did most to bring about the last position: the worst of those by the side that ends
// behind, since it last stood level. In a game that ends level, it is the worst that let an advantage go.
std::optional<int> turning_point(const Game& game, const GameReview& review);

// Two sentences: how the game went, and how each side played. Empty for a game of no moves.
Phrase summary_of(const Game& game, const GameReview& review, Notation notation);

}  // namespace chuhe
