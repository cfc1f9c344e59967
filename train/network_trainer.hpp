#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "platform/executor.hpp"
#include "platform/signals.hpp"
#include "train/checkpoint.hpp"
#include "train/comparisons.hpp"
#include "train/network_samples.hpp"

namespace chuhe {

// Trains a network by AdamW on the squared error of the expected score.
class NetworkTrainer {
 public:
  // Told the share of a pass that is done.
  using Listener = std::function<void(double)>;

  // Each batch of positions is joined by some of the comparisons, which are used in turn.
  NetworkTrainer(TrainingState state, int threads, std::vector<MoveComparison> comparisons = {});

  // One pass at the first rate, which does not count as an epoch. Like the next, it is false if it was stopped
  // half-way, which leaves the state unfit to keep.
  bool warm_up(const SampleList& samples, const Signals& signals = {}, const Listener& listener = {});
  // One pass in an order that the seed and the epoch fix. The rate follows its schedule over the planned epochs.
  bool run_epoch(const SampleList& samples, const SampleList& held_out, const Signals& signals = {},
                 const Listener& listener = {});
  double loss_over(const SampleList& samples);
  const TrainingState& state() const { return state_; }

 private:
  // Returns the mean loss. The rate follows the schedule from `from` to `to`, both between 0 and 1.
  std::optional<double> pass(const SampleList& samples, double from, double to, const Signals& signals,
                             const Listener& listener);
  double find_gradients(const SampleList& samples, std::span<const std::uint32_t> batch);
  void step(float rate, float epsilon);
  // Gives each thread a run of the indices below `size`, and adds up what they return.
  double sum_over_threads(std::size_t size,
                          const std::function<double(int thread, std::size_t first, std::size_t end)>& job);

  TrainingState state_;
  std::vector<MoveComparison> comparisons_;
  TbbExecutor executor_;
  std::vector<AlignedVector<float>> gradients_;  // one for each thread; zero between steps
};

}  // namespace chuhe
