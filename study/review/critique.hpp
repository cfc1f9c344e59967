#pragma once

// From the searches of one move to what is said of it. Further searches only lengthen a line, with `request.limits`.

#include "study/review/review.hpp"

namespace chuhe {

// The comparison is of the request's position. The review has a critique if the move has earned a label.
Result<PlyReview, EngineFault> review_of_move(Engine& engine, const SearchRequest& request,
                                              const Comparison& comparison, const Signals& signals);

// For the review of the move played after `ply` moves of the game. It must have a critique.
TwoLines two_lines_of(const Game& game, int ply, const PlyReview& review);

// Engines cut lines short. One that is shown must reach its mate, or see its captures out.
Result<std::vector<Move>, EngineFault> line_to_show(Engine& engine, SearchRequest request, Line line,
                                                    const Signals& signals);

}  // namespace chuhe
