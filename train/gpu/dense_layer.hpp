#pragma once

#include <cmath>
#include <vector>

#include "train/gpu/device.hpp"
#include "train/gpu/trainer.hpp"

namespace chuhe::gpu {

// Slopes are kept this many times too large, since 16-bit floats lose small numbers.
inline constexpr float kSlopeScale = 64;

// One layer's weights, what AdamW knows of them, and a batch's numbers on the way through it and back.
struct DenseLayer {
  // The gradient is summed in parts, since one product of so few rows and columns would leave most of the GPU idle.
  static constexpr int kParts = 16;

  DenseLayer(const LayerShape& layer_shape, int row_count, const std::vector<float>& first_weights, float largest)
      : shape(layer_shape), rows(row_count), largest_weight(largest) {
    weights.upload(first_weights);
    average.upload(first_weights);
    use(weights);
    turn_biases_on();
  }

  void turn_biases_on() const {
    for_each_index(rows, [shape = shape, inputs = inputs.data()] GPU_LAMBDA(int row) {
      inputs[row * shape.inputs + shape.bias_input] = 1.0F;
    });
  }
  void use(const DeviceArray<float>& source) const {
    for_each_index(size(),
                   [from = source.data(), to = rounded.data()] GPU_LAMBDA(int index) { to[index] = from[index]; });
  }

  void forward() const {
    multiply({inputs.data(), rows, shape.inputs}, {rounded.data(), shape.inputs, shape.units}, sums.data());
  }
  void backward() const {
    multiply({to_sums.data(), rows, shape.units}, {rounded.data(), shape.inputs, shape.units, true}, to_inputs.data());
  }

  // `pace` is the rate with Adam's correction for its first steps.
  void learn(const Trainer::Step& step, float pace, float epsilon) const {
    multiply({inputs.data(), rows / kParts, shape.inputs, true}, {to_sums.data(), rows / kParts, shape.units},
             gradient_parts.data(), kParts);
    for_each_index(size(), [=, size = size(), largest = largest_weight, parts = gradient_parts.data(),
                            weights = weights.data(), average = average.data(), rounded = rounded.data(),
                            momentum = momentum.data(), velocity = velocity.data()] GPU_LAMBDA(int index) {
      float slope = 0;
      for (int part = 0; part < kParts; ++part) slope += parts[part * size + index] / kSlopeScale;
      momentum[index] += 0.1F * (slope - momentum[index]);
      velocity[index] += 0.001F * (slope * slope - velocity[index]);
      const float moved =
          weights[index] * (1 - step.weight_decay) - pace * momentum[index] / (sqrtf(velocity[index]) + epsilon);
      const float weight = std::clamp(moved, -largest, largest);
      weights[index] = weight;
      rounded[index] = weight;
      average[index] += step.average_share * (weight - average[index]);
    });
  }

  int size() const { return shape.inputs * shape.units; }

  LayerShape shape;
  int rows;
  float largest_weight;
  DeviceArray<float> weights{std::size_t{1} * size()};
  DeviceArray<float> average{weights.size()};
  DeviceArray<float> momentum{weights.size()};
  DeviceArray<float> velocity{weights.size()};
  DeviceArray<float> gradient_parts{kParts * weights.size()};
  DeviceArray<Half> rounded{weights.size()};
  DeviceArray<Half> inputs{std::size_t{1} * rows * shape.inputs};
  DeviceArray<Half> sums{std::size_t{1} * rows * shape.units};
  DeviceArray<Half> to_inputs{inputs.size()};  // the error's slope along each
  DeviceArray<Half> to_sums{sums.size()};
};

}  // namespace chuhe::gpu
