#pragma once

#include <functional>
#include <span>
#include <vector>

#include "search/executor.hpp"
#include "search/signals.hpp"
#include "train/checkpoint.hpp"

namespace chuhe {

// Trains a network by AdamW on the squared error of the expected score.
class NetworkTrainer {
 public:
  // Told the share of a pass that is done.
  using Listener = std::function<void(double)>;

  NetworkTrainer(TrainingState state, int threads);

  // One pass at the full rate, which does not count as an epoch. Like the next, it is false if it was stopped half-way,
  // which leaves the state unfit to keep.
  bool warm_up(std::span<const NetworkSample> samples, const Signals& signals = {}, const Listener& listener = {});
  // One pass in an order that the seed and the epoch fix. The steps shrink to nothing over the planned epochs.
  bool run_epoch(std::span<const NetworkSample> samples, std::span<const NetworkSample> held_out,
                 const Signals& signals = {}, const Listener& listener = {});
  double loss_over(std::span<const NetworkSample> samples) const;
  const TrainingState& state() const { return state_; }

 private:
  // Returns the mean loss. The rate follows the schedule from `from` to `to`, both between 0 and 1.
  std::optional<double> pass(std::span<const NetworkSample> samples, double from, double to, const Signals& signals,
                             const Listener& listener);
  double find_gradient(std::span<const NetworkSample> samples, std::span<const std::uint32_t> batch);
  void step(float rate);

  TrainingState state_;
  TbbExecutor executor_;
  std::vector<AlignedVector<float>> gradients_;  // one for each thread
};

}  // namespace chuhe
