#include "train/tuner.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include "eval/activity.hpp"
#include "eval/material.hpp"
#include "train/expected_score.hpp"
#include "train/sampling.hpp"

namespace chuhe {
namespace {

constexpr std::size_t kBatchSize = 8192;
constexpr float kFirstRate = 1.0F;
// A result is noisy and a search's score is biased, so the target has some of each.
constexpr float kResultShare = 0.5F;
// Pulls weights that the games say little about towards zero.
constexpr float kShrinkage = 6e-10F;

struct CountingTally {
  std::array<int, kWeightCount> times{};

  void add(Side side, int index, int count) { times[index] += side == Side::red ? count : -count; }
};

}  // namespace

Tuner::Tuner(std::span<const Weight, kWeightCount> start) {
  for (int index = 0; index < kWeightCount; ++index) {
    weights_[index] = {static_cast<float>(start[index].opening()), static_cast<float>(start[index].ending())};
  }
}

void Tuner::add(const TrainingGame& game) {
  std::vector<Sample>& samples = !training_.empty() && is_held_out(game, 16) ? held_out_ : training_;
  const float result = static_cast<float>(game.red_half_points) / 2;
  for (int ply = 0; ply < game.game.plies(); ++ply) {
    const Position& position = game.game.position_at(ply);
    if (!is_worth_learning(game, ply)) continue;
    const float searched =
        game.scores.empty()
            ? result
            : expected_score(static_cast<float>(game.scores[ply].flipped_for(position.side_to_move()).value()));
    samples.push_back(sample_of(position.board(), std::lerp(searched, result, kResultShare)));
  }
}

Tuner::Sample Tuner::sample_of(const Board& board, float target) {
  CountingTally tally;
  survey(board, tally);
  Sample sample{static_cast<std::uint32_t>(counts_.size()), 0, static_cast<std::uint8_t>(phase_of(board)), {}, target};
  for (const Side side : kSides) sample.chances[side] = static_cast<std::uint8_t>(scale_factor(board, side));
  for (std::uint16_t index = 0; index < kWeightCount; ++index) {
    if (tally.times[index] != 0) counts_.push_back({index, static_cast<std::int16_t>(tally.times[index])});
  }
  sample.size = static_cast<std::uint8_t>(counts_.size() - sample.first);
  return sample;
}

std::pair<float, Tuner::Pair> Tuner::predict(const Sample& sample) const {
  Pair sum{};
  for (const Count count : counts_of(sample)) {
    for (const int half : {0, 1}) sum[half] += weights_[count.weight][half] * count.times;
  }
  const float opening = static_cast<float>(sample.phase) / kFullPhase;
  const float balance = sum[0] * opening + sum[1] * (1 - opening);
  const float chances = static_cast<float>(sample.chances[balance > 0 ? Side::red : Side::black]) / kFullScale;
  return {balance * chances, {opening * chances, (1 - opening) * chances}};
}

float Tuner::evaluate(const Board& board) { return predict(sample_of(board, 0)).first; }

double Tuner::loss_over(std::span<const Sample> samples) const {
  double sum = 0;
  for (const Sample& sample : samples) sum += std::pow(expected_score(predict(sample).first) - sample.target, 2);
  return sum / static_cast<double>(std::max<std::size_t>(samples.size(), 1));
}

void Tuner::run_epoch(double progress) {
  std::shuffle(training_.begin(), training_.end(), std::mt19937_64(steps_));
  const auto rate = static_cast<float>(kFirstRate * (1 + std::cos(std::numbers::pi * progress)) / 2);
  for (std::size_t first = 0; first < training_.size(); first += kBatchSize) {
    step(std::span(training_).subspan(first, std::min(kBatchSize, training_.size() - first)), rate);
  }
}

// One step of Adam on the mean squared error.
void Tuner::step(std::span<const Sample> batch, float rate) {
  Vector gradient{};
  for (const Sample& sample : batch) {
    const auto [value, shares] = predict(sample);
    const float expected = expected_score(value);
    const float slope = error_slope(expected, sample.target) / static_cast<float>(batch.size());
    for (const Count count : counts_of(sample)) {
      for (const int half : {0, 1}) gradient[count.weight][half] += slope * shares[half] * count.times;
    }
  }
  const auto bias_correction = static_cast<float>(std::sqrt(1 - std::pow(0.999, ++steps_)));
  for (int index = 0; index < kWeightCount; ++index) {
    const float shrinkage = index < kFirstWeight[Feature::partners] ? 0 : kShrinkage;
    for (const int half : {0, 1}) {
      const float slope = gradient[index][half] + shrinkage * weights_[index][half];
      momentum_[index][half] = std::lerp(momentum_[index][half], slope, 0.1F);
      velocity_[index][half] = std::lerp(velocity_[index][half], slope * slope, 0.001F);
      weights_[index][half] -=
          rate * bias_correction * momentum_[index][half] / (std::sqrt(velocity_[index][half]) + 1e-12F);
    }
  }
}

std::array<Weight, kWeightCount> Tuner::weights() const {
  std::array<Weight, kWeightCount> rounded;
  for (int index = 0; index < kWeightCount; ++index) {
    rounded[index] = {static_cast<int>(std::lround(weights_[index][0])),
                      static_cast<int>(std::lround(weights_[index][1]))};
  }
  return rounded;
}

std::string weights_header(std::span<const Weight, kWeightCount> weights) {
  std::string text =
      "#pragma once\n\n"
      "// Written by `chuhe train weights`; docs/evaluation.md says from which games. Each weight is {opening, "
      "ending}.\n\n"
      "#include \"eval/features.hpp\"\n\nnamespace chuhe {\n\n// clang-format off\n"
      "inline constexpr std::array<Weight, kWeightCount> kWeights{{";
  for (int index = 0; const FeatureInfo& feature : kFeatures) {
    text += fmt::format("\n    // {}", feature.meaning);
    for (int slot = 0; slot < feature.size; ++slot, ++index) {
      text += fmt::format("{} {{{:4}, {:4}}},", slot % feature.row == 0 ? "\n   " : "", weights[index].opening(),
                          weights[index].ending());
    }
  }
  return text + "\n}};\n// clang-format on\n\n}  // namespace chuhe\n";
}

}  // namespace chuhe
