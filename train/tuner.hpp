#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "eval/features.hpp"
#include "train/training_game.hpp"

namespace chuhe {

// Fits the hand-written evaluation by logistic regression: its value, through a sigmoid, should predict the result.
class Tuner {
 public:
  explicit Tuner(std::span<const Weight, kWeightCount> start);

  // Takes the game's quiet positions.
  void add(const TrainingGame& game);
  std::size_t positions() const { return training_.size(); }

  // One pass over the positions. `progress` runs from 0 to 1 over the whole fit, and slows the steps as it goes.
  void run_epoch(double progress);
  double held_out_loss() const { return loss_over(held_out_); }

  std::array<Weight, kWeightCount> weights() const;
  // What the weights make of a position, from Red's side: the slow reference for evaluate().
  float evaluate(const Board& board);

 private:
  struct Count {
    std::uint16_t weight : 9;
    std::int16_t times : 7;  // Red's less Black's
  };
  static_assert(kWeightCount <= 512);

  struct Sample {
    std::uint32_t first;  // in counts_
    std::uint8_t size;
    std::uint8_t phase;
    PerSide<std::uint8_t> chances;
    float target;
  };

  // The opening value and the ending value.
  using Pair = std::array<float, 2>;
  using Vector = std::array<Pair, kWeightCount>;

  Sample sample_of(const Board& board, float target);
  std::span<const Count> counts_of(const Sample& sample) const {
    return std::span(counts_).subspan(sample.first, sample.size);
  }
  // The value, and how much of each of a weight's two halves goes into it.
  std::pair<float, Pair> predict(const Sample& sample) const;
  double loss_over(std::span<const Sample> samples) const;
  void step(std::span<const Sample> batch, float rate);

  std::vector<Count> counts_;
  std::vector<Sample> training_;
  std::vector<Sample> held_out_;
  Vector weights_{};
  Vector momentum_{};
  Vector velocity_{};
  int steps_ = 0;
};

// The text of eval/weights.hpp.
std::string weights_header(std::span<const Weight, kWeightCount> weights);

}  // namespace chuhe
