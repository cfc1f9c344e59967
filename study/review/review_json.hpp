#pragma once

#include "study/json.hpp"
#include "study/review/review.hpp"

namespace chuhe {

// `plies` and `accuracy`, as they are stored.
Json review_json(const GameReview& review);
// The same as an answer: with findings, remarks, the turning point and the summary.
Json worded_review_json(const Game& game, const GameReview& review, Notation notation, Language language);
// One of its plies, played on `board`; and one of a ply's findings.
Json worded_ply_json(const Board& board, const PlyReview& ply, Notation notation, Language language);
Json finding_json(const Finding& finding, const std::string& text);

// From either form. Empty if its fields are missing, or do not fit the game.
std::optional<GameReview> review_of_json(const Json& json, const Game& game);

}  // namespace chuhe
