#include "train/float_heads.hpp"

#include <algorithm>
#include <cmath>

#include "train/float_vectors.hpp"

namespace chuhe {
namespace {

using deep_head::kPairDistance;
using deep_head::kSecondUnits;
using deep_head::kThirdInputs;
using deep_head::kThirdUnits;

float sum_of(const DenseLayer& layer, std::size_t unit, const float* parameters, const float* inputs) {
  return parameters[layer.bias_of(unit)] + dot_product(parameters + layer.weights_of(unit), inputs, layer.inputs);
}

bool is_unclipped(float value) { return value > 0 && value < 1; }

}  // namespace

FloatHead::FloatHead(const NetworkShape& shape, std::size_t first) : is_deep_(shape.is_deep), width_(shape.width) {
  if (!is_deep_) {
    layers_[0] = {first, 2 * width_, 1};
    return;
  }
  layers_[0] = {first, width_, kSecondUnits};
  layers_[1] = {layers_[0].end(), kThirdInputs, kThirdUnits};
  layers_[2] = {layers_[1].end(), deep_head::kOutputInputs, 1};
}

// All outputs start alike, so that they want the same of the hidden layer.
void FloatHead::randomise(std::span<float> parameters, std::mt19937_64& random) const {
  for (const DenseLayer& layer : layers()) {
    const float largest = 1.5F / std::sqrt(static_cast<float>(layer.inputs));
    std::uniform_real_distribution<float> weight(-largest, largest);
    const auto first_output = parameters.subspan(layer.first, layer.units_per_output * layer.inputs);
    std::generate(first_output.begin(), first_output.end(), [&] { return weight(random); });
    for (std::size_t output = 1; output < Network::kOutputs; ++output) {
      std::copy(first_output.begin(), first_output.end(),
                &parameters[layer.weights_of(output * layer.units_per_output)]);
    }
    // So that few units start out dead.
    if (layer.units_per_output > 1) std::fill_n(&parameters[layer.bias_of(0)], layer.units(), 0.2F);
  }
}

void FloatHead::clip(std::span<float> parameters) const {
  if (!is_deep_) return;
  for (float& weight : parameters.subspan(layers_[0].first, layers_[0].units() * width_)) {
    weight = std::clamp(weight, -kLargestSecondWeight, +kLargestSecondWeight);
  }
}

void FloatHead::for_each_number(auto& network, const auto& visit) const {
  const auto visit_layer = [&](const DenseLayer& layer, auto& weights, float weight_unit, auto& biases, float bias_unit,
                               const auto& index_of) {
    const auto units = static_cast<int>(layer.units_per_output);
    for (int unit = 0; unit < Network::kOutputs * units; ++unit) {
      visit(layer.bias_of(unit), biases[unit], bias_unit);
      auto* of_output = &weights[(unit - unit % units) * layer.inputs];
      for (int input = 0; input < static_cast<int>(layer.inputs); ++input) {
        visit(layer.weights_of(unit) + input, of_output[index_of(unit % units, input)], weight_unit);
      }
    }
  };
  const float output_unit = is_deep_ ? deep_head::kWeightUnit : Network::kOutputUnit;
  visit_layer(layers().back(), network.output_weights,
              output_unit * kFloatScoreUnit / static_cast<float>(network.score_unit), network.output_biases,
              kFloatScoreUnit, [](int /*unit*/, int input) { return input; });
  if (!is_deep_) return;
  visit_layer(layers_[0], network.second_weights, deep_head::kSecondSumUnit / deep_head::kProductUnit,
              network.second_biases, deep_head::kSecondSumUnit, deep_head::second_weight_index);
  visit_layer(layers_[1], network.third_weights, deep_head::kWeightUnit, network.third_biases,
              deep_head::kWeightUnit * deep_head::kValueUnit, deep_head::third_weight_index);
}

void FloatHead::read(const Network& network, std::span<float> parameters) const {
  for_each_number(network, [&](std::size_t index, int number, float unit) {
    parameters[index] = static_cast<float>(number) / unit;
  });
}

void FloatHead::write(std::span<const float> parameters, Network& network) const {
  if (!is_deep_) {
    // The unit is chosen so that the output weights use their whole range, which keeps the rounding small.
    float largest = 0;
    for (const float weight : parameters.subspan(layers_[0].first, network.output_weights.size())) {
      largest = std::max(largest, std::abs(weight));
    }
    network.score_unit =
        1 + static_cast<int>(largest * kFloatScoreUnit * Network::kOutputUnit / Network::kLargestOutputWeight);
  }
  for_each_number(network, [&]<class Number>(std::size_t index, Number& number, float unit) {
    number = static_cast<Number>(std::lround(parameters[index] * unit));
  });
}

float FloatHead::forward(const float* parameters, HeadPass& pass) const {
  const std::size_t output = pass.output;
  if (!is_deep_) {
    for (std::size_t unit = 0; unit < 2 * width_; ++unit) pass.products[unit] = pass.clipped[unit] * pass.clipped[unit];
    return sum_of(layers_[0], output, parameters, pass.products.data());
  }
  for (std::size_t first = 0; first < width_; first += kPairDistance) {
    const float* block = &pass.clipped[2 * first];
    for (int pair = 0; pair < kPairDistance; ++pair) {
      pass.products[first + pair] = block[pair] * block[kPairDistance + pair];
    }
  }
  for (int unit = 0; unit < kSecondUnits; ++unit) {
    const float sum = sum_of(layers_[0], output * kSecondUnits + unit, parameters, pass.products.data());
    pass.second_sums[unit] = sum;
    pass.values[unit] = std::clamp(sum, 0.0F, 1.0F);
    pass.values[kSecondUnits + unit] = std::min(sum * sum, 1.0F);
  }
  for (int unit = 0; unit < kThirdUnits; ++unit) {
    const float sum = sum_of(layers_[1], output * kThirdUnits + unit, parameters, pass.values.data());
    pass.values[kThirdInputs + unit] = std::clamp(sum, 0.0F, 1.0F);
  }
  return sum_of(layers_[2], output, parameters, pass.values.data());
}

void FloatHead::backward(const float* parameters, const HeadPass& pass, float slope, float* gradient,
                         float* to_clipped) const {
  const auto go_back = [&](const DenseLayer& layer, std::size_t unit, float to_sum, const float* inputs,
                           float* to_inputs) {
    if (to_sum == 0) return;
    gradient[layer.bias_of(unit)] += to_sum;
    add_scaled(gradient + layer.weights_of(unit), inputs, to_sum, layer.inputs);
    add_scaled(to_inputs, parameters + layer.weights_of(unit), to_sum, layer.inputs);
  };
  const std::size_t output = pass.output;
  alignas(64) decltype(pass.products) to_products;
  std::fill_n(to_products.begin(), layers_[0].inputs, 0.0F);
  if (!is_deep_) {
    go_back(layers_[0], output, slope, pass.products.data(), to_products.data());
    for (std::size_t unit = 0; unit < 2 * width_; ++unit) to_clipped[unit] = 2 * pass.clipped[unit] * to_products[unit];
    return;
  }

  alignas(64) decltype(pass.values) to_values{};
  go_back(layers_[2], output, slope, pass.values.data(), to_values.data());
  for (int unit = 0; unit < kThirdUnits; ++unit) {
    const float to_sum = is_unclipped(pass.values[kThirdInputs + unit]) ? to_values[kThirdInputs + unit] : 0;
    go_back(layers_[1], output * kThirdUnits + unit, to_sum, pass.values.data(), to_values.data());
  }
  for (int unit = 0; unit < kSecondUnits; ++unit) {
    const float sum = pass.second_sums[unit];
    const float to_sum =
        (is_unclipped(sum) ? to_values[unit] : 0) + (std::abs(sum) < 1 ? 2 * sum * to_values[kSecondUnits + unit] : 0);
    go_back(layers_[0], output * kSecondUnits + unit, to_sum, pass.products.data(), to_products.data());
  }
  for (std::size_t first = 0; first < width_; first += kPairDistance) {
    for (std::size_t pair = 0; pair < kPairDistance; ++pair) {
      const std::size_t unit = 2 * first + pair;
      to_clipped[unit] = to_products[first + pair] * pass.clipped[unit + kPairDistance];
      to_clipped[unit + kPairDistance] = to_products[first + pair] * pass.clipped[unit];
    }
  }
}

}  // namespace chuhe
