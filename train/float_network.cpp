#include "train/float_network.hpp"

#include <algorithm>

#include "train/expected_score.hpp"

namespace chuhe {
namespace {

constexpr std::size_t kBlock = Network::kWidthStep;
using Block = std::array<float, kBlock>;  // as much as stays in vector registers

// [mirrored][0 for the mover's view, 1 for the other's][a sample's input] gives the network's input.
constexpr auto kViewedInput = [] {
  std::array<std::array<std::array<std::uint16_t, kPlacementCount>, 2>, 2> table{};
  for (const Side side : kSides) {
    for (const PieceType type : kPieceTypes) {
      const Piece piece(side, type);
      for (const Square at : kReachable[piece]) {
        for (const int view : {0, 1}) {
          table[0][view][kPlacementIndex[piece][at]] = kNetworkInput[kSides[view]][piece][at];
          table[1][view][kPlacementIndex[piece][at]] = kNetworkInput[kSides[view]][piece][at.mirrored()];
        }
      }
    }
  }
  return table;
}();

[[gnu::always_inline]] inline void add_block(float* __restrict to, const float* __restrict from) {
#pragma GCC unroll 64
  for (std::size_t unit = 0; unit < kBlock; ++unit) to[unit] += from[unit];
}

AlignedVector<std::int16_t> rounded(std::span<const float> values, int unit) {
  AlignedVector<std::int16_t> whole;
  for (const float value : values) {
    whole.push_back(static_cast<std::int16_t>(std::lround(value * static_cast<float>(unit))));
  }
  return whole;
}

}  // namespace

struct FloatNetwork::Pass {
  std::array<float, 2 * Network::kMaxWidth> clipped;  // the mover's view, then the other's
  float score_per_output;
  float score;
};

FloatNetwork::FloatNetwork(int width, std::uint64_t seed)
    : width_(width), parameters_(output_biases() + Network::kOutputs) {
  std::mt19937_64 random(seed);
  std::uniform_real_distribution<float> small(-0.07F, 0.07F);
  std::generate_n(parameters_.begin(), output_weights(1), [&] { return small(random); });
  std::fill_n(&parameters_[hidden_biases()], width_, 0.2F);  // so that few units start out dead
  for (int output = 1; output < Network::kOutputs; ++output) {
    std::copy_n(&parameters_[output_weights(0)], 2 * width_, &parameters_[output_weights(output)]);
  }
}

FloatNetwork::Pass FloatNetwork::forward(const NetworkSample& sample, bool mirrors) const {
  Pass pass;
  Block sums{};
  for (const int view : {0, 1}) {
    const auto& input_of = kViewedInput[mirrors ? 1 : 0][view];
    for (std::size_t first = 0; first < width_; first += kBlock) {
      Block hidden{};
      add_block(hidden.data(), &parameters_[hidden_biases() + first]);
      for (int index = 0; index < sample.size; ++index) {
        add_block(hidden.data(), &parameters_[input_of[sample.inputs[index]] * width_ + first]);
      }
      const float* weights = &parameters_[output_weights(sample.output) + view * width_ + first];
      float* clipped = &pass.clipped[view * width_ + first];
      for (std::size_t unit = 0; unit < kBlock; ++unit) {
        clipped[unit] = (std::abs(hidden[unit]) - std::abs(hidden[unit] - 1) + 1) / 2;  // clamps, with no branch
        sums[unit] += clipped[unit] * clipped[unit] * weights[unit];
      }
    }
  }
  for (std::size_t half = kBlock / 2; half > 0; half /= 2) {
    for (std::size_t unit = 0; unit < half; ++unit) sums[unit] += sums[unit + half];
  }
  const float output = sums[0] + parameters_[output_biases() + sample.output];
  pass.score_per_output = static_cast<float>(Network::kScoreUnit * sample.chances[output > 0 ? 0 : 1]) / kFullChances;
  pass.score = output * pass.score_per_output;
  return pass;
}

float FloatNetwork::evaluate(const NetworkSample& sample) const { return forward(sample, false).score; }

void FloatNetwork::add_gradient(const NetworkSample& sample, bool mirrors, std::span<float> gradient) const {
  constexpr float kAlmostOne = 0.99999F;  // the clamp above rounds
  const Pass pass = forward(sample, mirrors);
  const float slope = error_slope(expected_score(pass.score), sample.target) * pass.score_per_output;
  gradient[output_biases() + sample.output] += slope;
  for (const int view : {0, 1}) {
    const auto& input_of = kViewedInput[mirrors ? 1 : 0][view];
    for (std::size_t first = 0; first < width_; first += kBlock) {
      const std::size_t weights = output_weights(sample.output) + view * width_ + first;
      Block to_output;
      Block to_hidden;
      for (std::size_t unit = 0; unit < kBlock; ++unit) {
        const float clipped = pass.clipped[view * width_ + first + unit];
        to_output[unit] = slope * clipped * clipped;
        to_hidden[unit] =
            slope * parameters_[weights + unit] * clipped * (1 + std::copysign(1.0F, kAlmostOne - clipped));
      }
      add_block(&gradient[weights], to_output.data());
      add_block(&gradient[hidden_biases() + first], to_hidden.data());
      for (int index = 0; index < sample.size; ++index) {
        add_block(&gradient[input_of[sample.inputs[index]] * width_ + first], to_hidden.data());
      }
    }
  }
}

Network FloatNetwork::quantised() const {
  const std::span<const float> all = parameters_;
  return {static_cast<int>(width_), rounded(all.first(hidden_biases()), Network::kHiddenUnit),
          rounded(all.subspan(hidden_biases(), width_), Network::kHiddenUnit),
          rounded(all.subspan(output_weights(0), 2 * width_ * Network::kOutputs), Network::kOutputUnit),
          rounded(all.subspan(output_biases()), Network::kScoreUnit)};
}

}  // namespace chuhe
