#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "train/gpu/data.hpp"

namespace chuhe::gpu {

// A layer as the matrix that tensor cores multiply by: [input][unit], with the biases as the weights of one more input
// that is always on, and both sizes padded. The units of all outputs lie side by side.
struct LayerShape {
  int bias_input;
  int inputs;
  int units;
};
inline constexpr int kLayerCount = 4;
using LayerWeights = std::array<std::vector<float>, kLayerCount>;

constexpr std::array<LayerShape, kLayerCount> layer_shapes(int width) {
  return {{{kBiasInput, 704, width},
           {width, width + 8, kOutputs * deep_head::kSecondUnits},
           {deep_head::kThirdInputs, deep_head::kThirdInputs + 8, kOutputs * deep_head::kThirdUnits},
           {deep_head::kOutputInputs, deep_head::kOutputInputs + 8, 8}}};
}

// Trains a deep network as train/network_trainer.hpp does, on samples that stay in the GPU's memory.
class Trainer {
 public:
  struct Setup {
    int width;
    int batch_size;            // a multiple of 16
    std::size_t most_samples;  // the oldest make room
    float score_unit;          // what an output of 1.0 is
    std::array<float, kLayerCount> largest_weights;
  };
  struct Step {
    std::size_t window;  // the batch is drawn from this many of the newest samples
    float rate;
    float weight_decay;   // the share that each weight loses
    float average_share;  // how much of the average these weights replace
  };

  Trainer(const Tables& tables, const Setup& setup, const LayerWeights& weights);
  ~Trainer();

  void add(std::span<const Sample> samples);
  std::size_t samples_added() const;
  // Only starts the work.
  void take(const Step& step);
  // The mean squared error in the steps since the last call.
  double recent_loss();

  // A moving average, which plays better than the weights of any one step.
  LayerWeights averaged_weights() const;
  // By the averaged weights, over whole batches.
  double loss_over(std::span<const Sample> samples);
  // Of the last step, summed over its batch.
  LayerWeights gradient() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace chuhe::gpu
