#pragma once

// A network that learns on the GPU: from games that it is given, and from those that it plays against itself.

#include <functional>
#include <string>

#include "train/gpu/packing.hpp"
#include "train/gpu/players.hpp"

namespace chuhe::gpu {

struct Samples {
  void add(const NetworkSamples& samples);

  std::vector<Sample> learnt;
  std::vector<Sample> held_out;
};

class Learner {
 public:
  struct Settings {
    int batch_size = 16'384;
    std::size_t most_samples = 600'000'000;
    float rate = 0.001F;
    double window = 0.6;  // the share of the samples, the newest, that is learnt from
  };
  struct Selfplay {
    std::span<const Game> openings;
    std::uint64_t seed;
    int soft_nodes;
    int moves_per_round;
    double reuse;  // how often a sample is learnt from, on average, once there are many
    // Gets games as a file of training games holds them.
    std::function<void(const std::string& bytes)> on_games;
    // Called after each round, and returns whether to play another.
    std::function<bool(const Players::Results& round)> after_round;
  };

  Learner(FloatNetwork network, const Settings& settings);

  void add(const Samples& samples);
  // Plays and learns by turns, at the full rate.
  void play(const Selfplay& selfplay);
  // Goes through the window so many times while the rate falls to nothing, and calls `after_part` now and then.
  void anneal(double epochs, const std::function<void()>& after_part);

  const FloatNetwork& network() const { return network_; }
  std::size_t sample_count() const { return trainer_.samples_added(); }
  double recent_loss() { return trainer_.recent_loss(); }
  double held_out_loss();

 private:
  std::size_t window() const;
  // `rate_at` gives the share of the full rate at a step.
  void learn(int steps, const std::function<float(int step)>& rate_at);

  Settings settings_;
  FloatNetwork network_;
  Trainer trainer_;
  std::vector<Sample> held_out_;
  int steps_ = 0;
};

}  // namespace chuhe::gpu
