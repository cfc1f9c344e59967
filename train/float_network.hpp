#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "eval/network/network.hpp"
#include "train/network_samples.hpp"

namespace chuhe {

// A Network while it is being trained: the same layers, as floats in one array.
class FloatNetwork {
 public:
  FloatNetwork(int width, std::uint64_t seed);

  // Takes over a network that is no wider, and so starts out with its values. Further units begin with no say.
  void inherit(const Network& parent);

  std::span<float> parameters() { return parameters_; }
  std::span<const float> parameters() const { return parameters_; }
  // For the mover, in hundredths of a pawn.
  float evaluate(const NetworkSample& sample) const;
  // Adds the slope of the sample's squared error along each parameter, and returns that error.
  float add_gradient(const NetworkSample& sample, bool mirrors, AlignedVector<float>& gradient) const;
  // No parameter may be larger than kLargestParameter.
  Network quantised() const;

  static constexpr float kLargestParameter = static_cast<float>(Network::kLargestOutputWeight) / Network::kOutputUnit;

 private:
  struct Pass;
  void forward(const NetworkSample& sample, bool mirrors, Pass& pass) const;

  // Where each layer starts; the hidden weights come first.
  std::size_t hidden_biases() const { return kPlacementCount * width_; }
  std::size_t output_weights(int output) const { return hidden_biases() + width_ + 2 * width_ * output; }
  std::size_t output_biases() const { return output_weights(Network::kOutputs); }

  std::size_t width_;
  AlignedVector<float> parameters_;
};

}  // namespace chuhe
