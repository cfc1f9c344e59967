#pragma once

// The heads of a network while it is being trained. A head says where its numbers lie among the parameters, and holds
// none itself.

#include <array>
#include <random>
#include <span>

#include "eval/network/deep_head.hpp"
#include "eval/network/network.hpp"

namespace chuhe {

inline constexpr float kFloatScoreUnit = 320;  // what an output of 1.0 is, in hundredths of a pawn

// What one position's way through a head leaves for the way back. The mover's view comes first.
struct HeadPass {
  int output;
  alignas(64) std::array<float, 2 * NetworkShape::kMaxWidth> clipped;   // the hidden units
  alignas(64) std::array<float, 2 * NetworkShape::kMaxWidth> products;  // of their pairs, or their squares
  alignas(64) std::array<float, deep_head::kOutputInputs> values;
  std::array<float, deep_head::kSecondUnits> second_sums;
};

// [unit][input] weights and a bias for each unit, with the units of one output after those of another.
struct DenseLayer {
  std::size_t first;
  std::size_t inputs;
  std::size_t units_per_output;

  std::size_t units() const { return Network::kOutputs * units_per_output; }
  std::size_t weights_of(std::size_t unit) const { return first + unit * inputs; }
  std::size_t bias_of(std::size_t unit) const { return weights_of(units()) + unit; }
  // Rounded up to a cache line.
  std::size_t end() const { return (bias_of(units()) + 15) / 16 * 16; }
};

class FloatHead {
 public:
  static constexpr float kLargestSecondWeight = 127 * deep_head::kProductUnit / deep_head::kSecondSumUnit;

  // Its parameters start at `first`.
  FloatHead(const NetworkShape& shape, std::size_t first);

  // From the hidden layer to the output: three, or one in a shallow head.
  std::span<const DenseLayer> layers() const { return std::span(layers_).first(is_deep_ ? 3 : 1); }

  void randomise(std::span<float> parameters, std::mt19937_64& random) const;
  // Brings the weights that are stored in eight bits within their range.
  void clip(std::span<float> parameters) const;
  void read(const Network& network, std::span<float> parameters) const;
  void write(std::span<const float> parameters, Network& network) const;

  // `pass` must hold the output's number and the clipped units.
  float forward(const float* parameters, HeadPass& pass) const;
  // `slope` is the error's along the output. Adds to `gradient`, and gives the slope along each clipped unit.
  void backward(const float* parameters, const HeadPass& pass, float slope, float* gradient, float* to_clipped) const;

 private:
  // Calls visit(index of a parameter, the whole number that stands for it, what 1.0 is there) for each.
  void for_each_number(auto& network, const auto& visit) const;

  bool is_deep_;
  std::size_t width_;
  std::array<DenseLayer, 3> layers_{};
};

}  // namespace chuhe
