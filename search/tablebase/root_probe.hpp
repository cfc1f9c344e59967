#pragma once

// How the search uses the tablebases.

#include <optional>
#include <vector>

#include "eval/tablebase/tablebases.hpp"
#include "search/analysis.hpp"
#include "search/request.hpp"

namespace chuhe {

// Empty where the table does not settle it: a chase could matter, or the move limit could come first.
std::optional<Score> score_of(TableValue value, const Position& position, const Rules& rules);

// Keeps the moves that hold the best result. If the tables can score as many lines as are asked for, and the first is
// not a draw, among which a search chooses better, they are the whole answer.
struct RootProbe {
  std::vector<Move> moves;
  std::optional<Analysis> analysis;
  bool is_drawn = false;
};
RootProbe probe_root(const SearchRequest& request, std::vector<Move> moves);

}  // namespace chuhe
