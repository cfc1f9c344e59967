#pragma once

#include <span>
#include <vector>

#include "search/executor.hpp"
#include "train/float_network.hpp"

namespace chuhe {

// Trains a network from random weights, by AdamW on the squared error of the expected score.
class NetworkTrainer {
 public:
  NetworkTrainer(int width, std::uint64_t seed, int threads);

  // Shuffles the samples and makes one pass. `progress` runs from 0 to 1 over the whole training, and slows the steps.
  void run_epoch(std::span<NetworkSample> samples, double progress);
  double loss_over(std::span<const NetworkSample> samples) const;
  const FloatNetwork& network() const { return network_; }

 private:
  void step(std::span<const NetworkSample> batch, float rate);

  FloatNetwork network_;
  TbbExecutor executor_;
  std::mt19937_64 random_;
  std::vector<AlignedVector<float>> gradients_;  // one for each thread
  AlignedVector<float> momentum_;
  AlignedVector<float> velocity_;
  int steps_ = 0;
};

}  // namespace chuhe
