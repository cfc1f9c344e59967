#pragma once

#include <cmath>

namespace chuhe {

// The evaluation at which a side expects 73% of the points. Training with it fixes the scale of all scores.
inline constexpr float kTrainingScale = 160;

inline float expected_score(float centipawns) { return 1 / (1 + std::exp(-centipawns / kTrainingScale)); }

// How the squared error of expected_score() changes with its argument.
constexpr float error_slope(float expected, float target) {
  return 2 * (expected - target) * expected * (1 - expected) / kTrainingScale;
}

// What a network follows: the same, and a little of the cross-entropy's slope, which does not vanish at a large lead.
constexpr float network_error_slope(float expected, float target) {
  constexpr float kCrossEntropyShare = 0.03F;
  return error_slope(expected, target) + kCrossEntropyShare * (expected - target) / kTrainingScale;
}

}  // namespace chuhe
