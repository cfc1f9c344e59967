#pragma once

// The output layer of a network while it is being trained. It says where its numbers lie among the parameters, and
// holds none itself: the weights of each output in turn, and then their biases.

#include <array>
#include <random>
#include <span>

#include "eval/network/network.hpp"

namespace chuhe {

inline constexpr float kFloatScoreUnit = 320;  // what an output of 1.0 is, in hundredths of a pawn

// What one position's way through the head leaves for the way back. The mover's view comes first.
struct HeadPass {
  int output;
  alignas(64) std::array<float, 2 * NetworkShape::kMaxWidth> clipped;  // the hidden units
  alignas(64) std::array<float, 2 * NetworkShape::kMaxWidth> squares;
};

class FloatHead {
 public:
  FloatHead(std::size_t width, std::size_t first) : inputs_(2 * width), first_(first) {}

  std::size_t weights_of(std::size_t output) const { return first_ + output * inputs_; }
  std::size_t bias_of(std::size_t output) const { return weights_of(Network::kOutputs) + output; }
  // Rounded up to a cache line.
  std::size_t end() const { return (bias_of(Network::kOutputs) + 15) / 16 * 16; }

  void randomise(std::span<float> parameters, std::mt19937_64& random) const;
  void read(const Network& network, std::span<float> parameters) const;
  void write(std::span<const float> parameters, Network& network) const;

  // `pass` must hold the output's number and the clipped units.
  float forward(const float* parameters, HeadPass& pass) const;
  // `slope` is the error's along the output. Adds to `gradient`, and gives the slope along each clipped unit.
  void backward(const float* parameters, const HeadPass& pass, float slope, float* gradient, float* to_clipped) const;

 private:
  // Calls visit(index of a parameter, the whole number that stands for it, what 1.0 is there) for each.
  void for_each_number(auto& network, const auto& visit) const;

  std::size_t inputs_;
  std::size_t first_;
};

}  // namespace chuhe
