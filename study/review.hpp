#pragma once

#include <optional>
#include <vector>

#include "engines/engine.hpp"
#include "study/accuracy.hpp"

namespace chuhe {

struct PlyReview {
  Move move;
  Score score;  // after the move, from Red's side
  Move best;
  double loss = 0;
  std::optional<Label> label;
};

struct GameReview {
  std::vector<PlyReview> plies;
  PerSide<std::optional<double>> accuracy;
};

// Judges every move of `request.game`, with `request.limits` for each position.
Result<GameReview, EngineFault> review_game(Engine& engine, SearchRequest request, const Signals& signals);

}  // namespace chuhe
