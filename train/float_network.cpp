#include "train/float_network.hpp"

#include <algorithm>

#include "train/expected_score.hpp"

namespace chuhe {
namespace {

// The widest register of the target, and as many of them as can hold sums at once.
#if defined(__AVX512F__)
constexpr std::size_t kLanes = 16;
#elif defined(__AVX__)
constexpr std::size_t kLanes = 8;
#else
constexpr std::size_t kLanes = 4;
#endif
using Floats [[gnu::vector_size(kLanes * sizeof(float)), gnu::may_alias]] = float;
constexpr std::size_t kBlock = std::min<std::size_t>(8 * kLanes, Network::kWidthStep);
constexpr std::size_t kRegisters = kBlock / kLanes;

const Floats* registers_at(const float* values) { return reinterpret_cast<const Floats*>(values); }
Floats* registers_at(float* values) { return reinterpret_cast<Floats*>(values); }

[[gnu::always_inline]] inline void add_block(Floats* to, const Floats* from) {
#pragma GCC unroll 8
  for (std::size_t index = 0; index < kRegisters; ++index) to[index] += from[index];
}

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

AlignedVector<std::int16_t> rounded(std::span<const float> values, int unit) {
  AlignedVector<std::int16_t> whole;
  for (const float value : values) {
    whole.push_back(static_cast<std::int16_t>(std::lround(value * static_cast<float>(unit))));
  }
  return whole;
}

}  // namespace

struct FloatNetwork::Pass {
  alignas(64) std::array<float, 2 * Network::kMaxWidth> clipped;  // the mover's view, then the other's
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

void FloatNetwork::inherit(const Network& parent) {
  const auto units = static_cast<std::size_t>(parent.width);
  assert(units <= width_);
  const auto copy_rows = [&](const AlignedVector<std::int16_t>& from, std::size_t to, std::size_t length, int unit) {
    for (std::size_t index = 0; index < from.size(); ++index) {
      parameters_[to + index / length * width_ + index % length] = static_cast<float>(from[index]) / unit;
    }
  };
  std::fill(parameters_.begin() + output_weights(0), parameters_.end(), 0.0F);
  copy_rows(parent.hidden_weights, 0, units, Network::kHiddenUnit);
  copy_rows(parent.hidden_biases, hidden_biases(), units, Network::kHiddenUnit);
  copy_rows(parent.output_weights, output_weights(0), units, Network::kOutputUnit);
  copy_rows(parent.output_biases, output_biases(), Network::kOutputs, Network::kScoreUnit);
}

void FloatNetwork::forward(const NetworkSample& sample, bool mirrors, Pass& pass) const {
  Floats sums{};
  for (const int view : {0, 1}) {
    const auto& input_of = kViewedInput[mirrors ? 1 : 0][view];
    for (std::size_t first = 0; first < width_; first += kBlock) {
      const float* columns = &parameters_[first];
      Floats hidden[kRegisters]{};
      add_block(hidden, registers_at(columns + hidden_biases()));
      for (const std::uint16_t input : sample.pieces()) {
        add_block(hidden, registers_at(columns + input_of[input] * width_));
      }
      const Floats* weights = registers_at(columns + output_weights(sample.output) + view * width_);
      Floats* clipped = registers_at(&pass.clipped[view * width_ + first]);
#pragma GCC unroll 8
      for (std::size_t index = 0; index < kRegisters; ++index) {
        const Floats positive = hidden[index] > 0 ? hidden[index] : Floats{};
        const Floats unit = positive < 1 ? positive : Floats{} + 1;
        clipped[index] = unit;
        sums += unit * unit * weights[index];
      }
    }
  }
  float output = parameters_[output_biases() + sample.output];
  for (std::size_t lane = 0; lane < kLanes; ++lane) output += sums[lane];
  pass.score_per_output = static_cast<float>(Network::kScoreUnit * sample.chances[output > 0 ? 0 : 1]) / kFullChances;
  pass.score = output * pass.score_per_output;
}

float FloatNetwork::evaluate(const NetworkSample& sample) const {
  Pass pass;
  forward(sample, false, pass);
  return pass.score;
}

float FloatNetwork::add_gradient(const NetworkSample& sample, bool mirrors, AlignedVector<float>& gradient) const {
  Pass pass;
  forward(sample, mirrors, pass);
  const float expected = expected_score(pass.score);
  const float slope = error_slope(expected, sample.target) * pass.score_per_output;
  gradient[output_biases() + sample.output] += slope;
  // Stores through Floats could alias anything, so what the loops need is copied first.
  const std::size_t width = width_;
  const std::span<const std::uint16_t> pieces = sample.pieces();
  for (const int view : {0, 1}) {
    const auto& input_of = kViewedInput[mirrors ? 1 : 0][view];
    for (std::size_t first = 0; first < width; first += kBlock) {
      float* columns = &gradient[first];
      const std::size_t output_row = output_weights(sample.output) + view * width;
      const Floats* weights = registers_at(&parameters_[output_row + first]);
      const Floats* clipped = registers_at(&pass.clipped[view * width + first]);
      Floats to_hidden[kRegisters];
#pragma GCC unroll 8
      for (std::size_t index = 0; index < kRegisters; ++index) {
        const Floats unit = clipped[index];
        registers_at(columns + output_row)[index] += slope * unit * unit;
        to_hidden[index] = unit < 1 ? 2 * slope * weights[index] * unit : Floats{};
      }
      add_block(registers_at(columns + hidden_biases()), to_hidden);
      for (const std::uint16_t input : pieces) add_block(registers_at(columns + input_of[input] * width), to_hidden);
    }
  }
  return (expected - sample.target) * (expected - sample.target);
}

Network FloatNetwork::quantised() const {
  const std::span<const float> all = parameters_;
  return {static_cast<int>(width_), rounded(all.first(hidden_biases()), Network::kHiddenUnit),
          rounded(all.subspan(hidden_biases(), width_), Network::kHiddenUnit),
          rounded(all.subspan(output_weights(0), 2 * width_ * Network::kOutputs), Network::kOutputUnit),
          rounded(all.subspan(output_biases()), Network::kScoreUnit)};
}

}  // namespace chuhe
