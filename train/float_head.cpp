#include "train/float_head.hpp"

#include <algorithm>
#include <cmath>

#include "train/float_vectors.hpp"

namespace chuhe {

// All outputs start alike, so that they want the same of the hidden layer.
void FloatHead::randomise(std::span<float> parameters, std::mt19937_64& random) const {
  const float largest = 1.5F / std::sqrt(static_cast<float>(inputs_));
  std::uniform_real_distribution<float> weight(-largest, largest);
  std::generate_n(&parameters[first_], inputs_, [&] { return weight(random); });
  for (std::size_t output = 1; output < Network::kOutputs; ++output) {
    std::copy_n(&parameters[first_], inputs_, &parameters[weights_of(output)]);
  }
}

void FloatHead::for_each_number(auto& network, const auto& visit) const {
  const float weight_unit = Network::kOutputUnit * kFloatScoreUnit / static_cast<float>(network.score_unit);
  for (std::size_t index = first_; auto& weight : network.output_weights) visit(index++, weight, weight_unit);
  for (std::size_t index = bias_of(0); auto& bias : network.output_biases) visit(index++, bias, kFloatScoreUnit);
}

void FloatHead::read(const Network& network, std::span<float> parameters) const {
  for_each_number(network, [&](std::size_t index, int number, float unit) {
    parameters[index] = static_cast<float>(number) / unit;
  });
}

void FloatHead::write(std::span<const float> parameters, Network& network) const {
  // The unit is chosen so that the weights use their whole range, which keeps the rounding small.
  float largest = 0;
  for (const float weight : parameters.subspan(first_, network.output_weights.size())) {
    largest = std::max(largest, std::abs(weight));
  }
  const float least_unit = largest * kFloatScoreUnit * Network::kOutputUnit / Network::kLargestOutputWeight;
  constexpr float kFloatError = 0.001F;  // so that weights that were read from a network keep its unit
  network.score_unit = std::max(static_cast<int>(std::ceil(least_unit - kFloatError)), 1);
  for_each_number(network, [&](std::size_t index, std::int16_t& number, float unit) {
    number = static_cast<std::int16_t>(std::lround(parameters[index] * unit));
  });
}

float FloatHead::forward(const float* parameters, HeadPass& pass) const {
  for (std::size_t unit = 0; unit < inputs_; ++unit) pass.squares[unit] = pass.clipped[unit] * pass.clipped[unit];
  return parameters[bias_of(pass.output)] +
         dot_product(parameters + weights_of(pass.output), pass.squares.data(), inputs_);
}

void FloatHead::backward(const float* parameters, const HeadPass& pass, float slope, float* gradient,
                         float* to_clipped) const {
  gradient[bias_of(pass.output)] += slope;
  add_scaled(gradient + weights_of(pass.output), pass.squares.data(), slope, inputs_);
  const float* weights = parameters + weights_of(pass.output);
  for (std::size_t unit = 0; unit < inputs_; ++unit) to_clipped[unit] = 2 * slope * pass.clipped[unit] * weights[unit];
}

}  // namespace chuhe
