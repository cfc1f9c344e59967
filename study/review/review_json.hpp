#pragma once

#include "study/json.hpp"
#include "study/review/review.hpp"

namespace chuhe {

// `plies` and `accuracy`.
Json review_json(const GameReview& review);
// Empty if they are missing, or do not fit the game.
std::optional<GameReview> review_of_json(const Json& json, const Game& game);

}  // namespace chuhe
