#pragma once

#include <span>
#include <vector>

#include "core/notation/read_move.hpp"
#include "records/draft.hpp"

namespace chuhe {

// One line of a draft, played as far as it is legal.
struct LineFit {
  Game game;
  RankBase base;
  std::vector<int> guessed_plies;  // at which two pieces could have made the move
};

// Where two pieces could make a move, it tries the front one first, and backs up if the line later becomes illegal.
LineFit fit_line(const Position& start, const Tree<DraftMove>& moves, std::span<const int> line, RankBase base);

}  // namespace chuhe
