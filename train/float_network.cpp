#include "train/float_network.hpp"

#include <algorithm>
#include <random>

#include "eval/network/activity_inputs.hpp"
#include "eval/network/piece_inputs.hpp"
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
constexpr std::size_t kBlock = std::min<std::size_t>(8 * kLanes, NetworkShape::kWidthStep);
constexpr std::size_t kRegisters = kBlock / kLanes;

const Floats* registers_at(const float* values) { return reinterpret_cast<const Floats*>(values); }
Floats* registers_at(float* values) { return reinterpret_cast<Floats*>(values); }

[[gnu::always_inline]] inline void add_block(Floats* to, const Floats* from) {
#pragma GCC unroll 8
  for (std::size_t index = 0; index < kRegisters; ++index) to[index] += from[index];
}

AlignedVector<std::int16_t> rounded(std::span<const float> values, float unit) {
  AlignedVector<std::int16_t> whole;
  for (const float value : values) whole.push_back(static_cast<std::int16_t>(std::lround(value * unit)));
  return whole;
}

}  // namespace

// Of two things, the mover's view comes first.
struct FloatNetwork::Pass {
  alignas(64) std::array<float, 2 * NetworkShape::kMaxWidth> clipped;
  std::array<std::array<std::uint32_t, 32>, 2> rows;  // where each piece's weights start
  std::size_t pieces = 0;
  ActivityInputs activity;
  int output;
  float score_per_output;
  float score;

  std::span<const std::uint32_t> rows_of(int view) const { return {rows[view].data(), pieces}; }
  static bool takes_activity(int view, std::size_t unit) { return view == 0 && unit < Network::kActivityWidth; }
};

std::size_t FloatNetwork::hidden_biases() const { return kPlacementCount * width_; }

std::size_t FloatNetwork::activity_weights() const {
  constexpr std::size_t kCacheLine = 16;
  return output_biases() + kCacheLine;
}

std::size_t FloatNetwork::bucket_rows() const {
  return activity_weights() + (shape_.has_activity ? kActivityInputCount * Network::kActivityWidth : 0);
}

FloatNetwork::FloatNetwork(const NetworkShape& shape, std::uint64_t seed)
    : shape_(shape), width_(shape.width), merged_(has_buckets() ? shape.input_buckets * hidden_biases() : 0) {
  parameters_.resize(bucket_rows() + merged_.size());
  std::mt19937_64 random(seed);
  std::uniform_real_distribution<float> small(-0.07F, 0.07F);
  std::generate_n(parameters_.begin(), output_weights(1), [&] { return small(random); });
  std::fill_n(&parameters_[hidden_biases()], width_, 0.2F);  // so that few units start out dead
  for (int output = 1; output < Network::kOutputs; ++output) {
    std::copy_n(&parameters_[output_weights(0)], 2 * width_, &parameters_[output_weights(output)]);
  }
  merge_buckets();
}

FloatNetwork::FloatNetwork(const Network& network) : FloatNetwork(network.shape, 0) {
  const auto copy = [this](const AlignedVector<std::int16_t>& from, std::size_t to, float unit) {
    for (const std::int16_t weight : from) parameters_[to++] = static_cast<float>(weight) / unit;
  };
  std::fill(parameters_.begin(), parameters_.end(), 0.0F);
  copy(network.hidden_weights, has_buckets() ? bucket_rows() : 0, Network::kHiddenUnit);
  copy(network.hidden_biases, hidden_biases(), Network::kHiddenUnit);
  copy(network.output_weights, output_weights(0),
       Network::kOutputUnit * kScoreUnit / static_cast<float>(network.score_unit));
  copy(network.output_biases, output_biases(), kScoreUnit);
  copy(network.activity_weights, activity_weights(), Network::kHiddenUnit);
  merge_buckets();
}

void FloatNetwork::inherit(const FloatNetwork& parent) {
  assert(parent.width_ <= width_ && parent.shape_.input_buckets <= shape_.input_buckets);
  const auto copy_rows = [&](std::size_t from, std::size_t end, std::size_t to) {
    for (; from < end; from += parent.width_, to += width_) {
      std::copy_n(&parent.parameters_[from], parent.width_, &parameters_[to]);
    }
  };
  std::fill(parameters_.begin() + output_weights(0), parameters_.end(), 0.0F);
  copy_rows(0, parent.output_biases(), 0);
  std::copy_n(&parent.parameters_[parent.output_biases()],
              std::min(parent.bucket_rows() - parent.output_biases(), bucket_rows() - output_biases()),
              &parameters_[output_biases()]);
  copy_rows(parent.bucket_rows(), parent.parameters_.size(), bucket_rows());
  merge_buckets();
}

void FloatNetwork::merge_buckets() {
  const std::size_t size = hidden_biases();
  for (std::size_t first = 0; first < merged_.size(); first += size) {
    std::transform(parameters_.data(), parameters_.data() + size, &parameters_[bucket_rows() + first], &merged_[first],
                   std::plus{});
  }
}

void FloatNetwork::share_gradient(AlignedVector<float>& gradient) const {
  const std::size_t size = hidden_biases();
  for (std::size_t first = bucket_rows(); first < gradient.size(); first += size) {
    std::transform(gradient.data(), gradient.data() + size, &gradient[first], gradient.data(), std::plus{});
  }
}

void FloatNetwork::forward(const Board& board, Pass& pass) const {
  const Side us = board.side_to_move();
  const std::array perspectives{Perspective(shape_, board, us), Perspective(shape_, board, opponent(us))};
  for (const Square square : board.occupied()) {
    for (const int view : {0, 1}) {
      pass.rows[view][pass.pieces] = perspectives[view].input(board.at(square), square) * width_;
    }
    ++pass.pieces;
  }
  if (shape_.has_activity) pass.activity = activity_inputs(board);
  pass.output = Network::output_for(board);

  Floats sums{};
  for (const int view : {0, 1}) {
    for (std::size_t first = 0; first < width_; first += kBlock) {
      const float* columns = &parameters_[first];
      const float* piece_columns = &hidden_weights()[first];
      Floats hidden[kRegisters]{};
      add_block(hidden, registers_at(columns + hidden_biases()));
      for (const std::uint32_t row : pass.rows_of(view)) add_block(hidden, registers_at(piece_columns + row));
      if (Pass::takes_activity(view, first)) {
        const float* table = columns + activity_weights();
        for (const int input : pass.activity) add_block(hidden, registers_at(table + input * Network::kActivityWidth));
      }
      const Floats* weights = registers_at(columns + output_weights(pass.output) + view * width_);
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
  float output = parameters_[output_biases() + pass.output];
  for (std::size_t lane = 0; lane < kLanes; ++lane) output += sums[lane];
  const int chances = scale_factor(board, output > 0 ? us : opponent(us));
  pass.score_per_output = kScoreUnit * static_cast<float>(chances) / kFullScale;
  pass.score = output * pass.score_per_output;
}

float FloatNetwork::evaluate(const Board& board) const {
  Pass pass;
  forward(board, pass);
  return pass.score;
}

float FloatNetwork::add_gradient(const Board& board, float target, AlignedVector<float>& gradient) const {
  Pass pass;
  forward(board, pass);
  const float expected = expected_score(pass.score);
  const float slope = error_slope(expected, target) * pass.score_per_output;
  gradient[output_biases() + pass.output] += slope;
  // Stores through Floats could alias anything, so what the loops need is copied first.
  const std::size_t width = width_;
  for (const int view : {0, 1}) {
    for (std::size_t first = 0; first < width; first += kBlock) {
      float* columns = &gradient[first];
      float* piece_columns = columns + (has_buckets() ? bucket_rows() : 0);
      float* activity_columns = columns + activity_weights();
      const std::size_t output_row = output_weights(pass.output) + view * width;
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
      for (const std::uint32_t row : pass.rows_of(view)) add_block(registers_at(piece_columns + row), to_hidden);
      if (!Pass::takes_activity(view, first)) continue;
      for (const int input : pass.activity) {
        add_block(registers_at(activity_columns + input * Network::kActivityWidth), to_hidden);
      }
    }
  }
  return (expected - target) * (expected - target);
}

Network FloatNetwork::quantised() const {
  const auto layer = [this](std::size_t first, std::size_t end) {
    return std::span(parameters_).subspan(first, end - first);
  };
  // The unit is chosen so that the output weights use their whole range, which keeps the rounding small.
  const std::span<const float> outputs = layer(output_weights(0), output_biases());
  float largest = 0;
  for (const float weight : outputs) largest = std::max(largest, std::abs(weight));
  constexpr float kPerWeight = kScoreUnit * Network::kOutputUnit;
  const int score_unit = 1 + static_cast<int>(largest * kPerWeight / Network::kLargestOutputWeight);
  return {shape_,
          score_unit,
          rounded(std::span(hidden_weights()).first(shape_.input_buckets * hidden_biases()), Network::kHiddenUnit),
          rounded(layer(hidden_biases(), output_weights(0)), Network::kHiddenUnit),
          rounded(outputs, kPerWeight / static_cast<float>(score_unit)),
          rounded(layer(output_biases(), output_biases() + Network::kOutputs), kScoreUnit),
          rounded(layer(activity_weights(), bucket_rows()), Network::kHiddenUnit)};
}

}  // namespace chuhe
