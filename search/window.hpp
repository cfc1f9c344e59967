#pragma once

#include <cstdint>

#include "eval/score.hpp"

namespace chuhe {

// How a score stands to the true value.
enum class Bound : std::uint8_t { none, upper, lower, exact };

// The scores that a search cares to tell apart: those above alpha and below beta.
struct Window {
  Score alpha = -Score::infinite();
  Score beta = Score::infinite();

  // Asks only whether the value is above `score`.
  static constexpr Window above(Score score) { return {score, score + 1}; }
  constexpr Window operator-() const { return {-beta, -alpha}; }
  constexpr bool is_null() const { return beta - alpha == 1; }
  constexpr Bound bound_of(Score score) const {
    return score >= beta ? Bound::lower : score > alpha ? Bound::exact : Bound::upper;
  }
};

// Whether a value known to be `bound` at `score` is certainly at least `threshold`, or certainly below it.
constexpr bool settles(Bound bound, Score score, Score threshold) {
  return bound == Bound::exact || bound == (score >= threshold ? Bound::lower : Bound::upper);
}

}  // namespace chuhe
