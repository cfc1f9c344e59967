#pragma once

#include <cmath>

namespace chuhe {

// The evaluation at which a side expects 73% of the points. Training with it fixes the scale of all scores.
inline constexpr float kTrainingScale = 160;

inline float expected_score(float centipawns) { return 1 / (1 + std::exp(-centipawns / kTrainingScale)); }

// How the squared error of expected_score() changes with its argument.
inline float error_slope(float expected, float target) {
  return 2 * (expected - target) * expected * (1 - expected) / kTrainingScale;
}

}  // namespace chuhe
