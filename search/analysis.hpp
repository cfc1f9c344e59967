#pragma once

// What a search answers.

#include <cstdint>
#include <functional>
#include <vector>

#include "core/move.hpp"
#include "search/window.hpp"

namespace chuhe {

struct Line {
  std::vector<Move> moves;  // never empty
  Score score;              // for the side to move
  Bound bound = Bound::exact;
  int depth = 0;
  int deepest_ply = 0;

  // Another engine may give a move and nothing else.
  bool has_score() const { return depth > 0; }
};

struct Analysis {
  std::vector<Line> lines;  // best first; none if there is no legal move
  std::uint64_t nodes = 0;
  double seconds = 0;
  int hash_permille = 0;
  std::uint64_t tablebase_hits = 0;

  Move best() const { return lines.empty() ? Move{} : lines.front().moves.front(); }
  int depth() const { return lines.empty() ? 0 : lines.front().depth; }
};

// Called as each depth is finished: from any thread, but one call at a time.
using AnalysisListener = std::function<void(const Analysis&)>;

}  // namespace chuhe
