#pragma once

#include <optional>

#include "core/stopwatch.hpp"
#include "search/request.hpp"

namespace chuhe {

// How sure the search is of its move, after a depth is finished.
struct Confidence {
  int stable_depths = 0;    // depths in a row with the same best move
  double effort_share = 0;  // of all nodes, those spent on the best move
  int score_drop = 0;       // since the depth before
  bool is_only_move = false;
};

// How long one move may take.
class TimeBudget {
 public:
  TimeBudget(const Limits& limits, Side to_move);

  // The search must stop, wherever it is.
  bool is_spent(Seconds elapsed) const { return most_ && elapsed >= *most_; }
  // Under a clock, time saved on an easy move is worth more later.
  bool allows_another_depth(Seconds elapsed, const Confidence& confidence) const;

 private:
  std::optional<Seconds> usual_;
  std::optional<Seconds> most_;
};

}  // namespace chuhe
