#pragma once

// The sizes and the arithmetic of a deep network's layers after the first. It includes nothing of chuhe's, so that the
// code for a GPU can share it.
//
// The first layer's units are clipped and multiplied in pairs. The products of both views feed the second layer, each
// of whose units is used twice: clipped, and squared. Those values feed the third layer, and both feed the output.

#include <algorithm>
#include <cstdint>

namespace chuhe::deep_head {

inline constexpr int kPairDistance = 32;  // in each block of 64 units, the first half is multiplied by the second
inline constexpr int kSecondUnits = 16;
inline constexpr int kThirdInputs = 2 * kSecondUnits;
inline constexpr int kThirdUnits = 32;
inline constexpr int kOutputInputs = kThirdInputs + kThirdUnits;

// What 1.0 is in each kind of number.
inline constexpr float kProductUnit = 255.0F * 255 / 512;
inline constexpr int kSecondSumUnit = 1 << 14;
inline constexpr int kValueUnit = 256;    // what the second and third layers give
inline constexpr int kWeightUnit = 1024;  // in the third layer and the output

// The first of the two units that make a view's `product`.
constexpr int first_factor_of(int product) { return product + product / kPairDistance * kPairDistance; }

// Where a weight lies among those of one output: four products or two values at a time, as the processor takes them.
constexpr int second_weight_index(int unit, int product) {
  return (product / 4 * kSecondUnits + unit) * 4 + product % 4;
}
constexpr int third_weight_index(int unit, int input) { return (input / 2 * kThirdUnits + unit) * 2 + input % 2; }

// Of two units from 0 to 255. It is at most 127, so that two products times two 8-bit weights fit in 16 bits.
constexpr int product_of(int first, int second) { return (first * second + 256) >> 9; }

constexpr int clipped_value(int second_sum) { return std::clamp((second_sum + 32) >> 6, 0, kValueUnit - 1); }
constexpr int squared_value(int second_sum) {
  const int bounded = std::clamp(second_sum, -kSecondSumUnit, +kSecondSumUnit);
  return std::min((bounded * bounded + (1 << 19)) >> 20, kValueUnit - 1);
}
constexpr int third_value(int third_sum) { return std::clamp((third_sum + 512) >> 10, 0, kValueUnit - 1); }
constexpr int score_of(int output_sum, int score_unit) {
  return static_cast<int>(std::int64_t{output_sum} * score_unit / (std::int64_t{kValueUnit} * kWeightUnit));
}

}  // namespace chuhe::deep_head
