#include "train/float_network.hpp"

#include <algorithm>
#include <numeric>

#include "eval/network/activity_inputs.hpp"
#include "eval/network/piece_inputs.hpp"
#include "train/expected_score.hpp"
#include "train/float_vectors.hpp"

namespace chuhe {
namespace {

// As many units as registers can hold sums of at once.
constexpr std::size_t kBlock = std::min<std::size_t>(8 * kFloatLanes, NetworkShape::kWidthStep);
constexpr std::size_t kRegisters = kBlock / kFloatLanes;

[[gnu::always_inline]] inline void add_block(Floats* to, const Floats* from) {
#pragma GCC unroll 8
  for (std::size_t index = 0; index < kRegisters; ++index) to[index] += from[index];
}

constexpr std::size_t kDigitRows = [] {
  std::size_t count = 0;
  for (const InputBlock& block : kActivityBlocks) count += std::accumulate(block.sizes.begin(), block.sizes.end(), 0);
  return count;
}();

// Calls visit(an activity input's row, the row of one of its digits' values), with where each starts among its kind.
void for_each_digit_row(const auto& visit) {
  std::size_t first_row = 0;
  for (const InputBlock& block : kActivityBlocks) {
    int run = block.end() - block.first;  // how many inputs in a row have the same digit
    for (const int size : block.sizes) {
      if (size == 0) break;
      run /= size;
      for (int input = block.first; input < block.end(); ++input) {
        visit(static_cast<std::size_t>(input) * kActivityWidth,
              (first_row + (input - block.first) / run % size) * kActivityWidth);
      }
      first_row += size;
    }
  }
}

}  // namespace

struct FloatNetwork::Pass : HeadPass {
  std::array<std::array<std::uint32_t, 32>, 2> rows;  // where each piece's weights start, in each view
  std::size_t pieces = 0;
  std::array<ActivityInputs, 2> activity;
  float score_per_output;
  float score;

  std::span<const std::uint32_t> rows_of(int view) const { return {rows[view].data(), pieces}; }
  std::span<const std::uint16_t> activity_of(int view, std::size_t unit) const {
    return unit < kActivityWidth ? activity[view].all() : std::span<const std::uint16_t>{};
  }
};

std::size_t FloatNetwork::hidden_biases() const { return kPlacementCount * width_; }

FloatNetwork::FloatNetwork(const NetworkShape& shape, std::uint64_t seed)
    : shape_(shape),
      width_(shape.width),
      head_(width_, hidden_biases() + width_),
      merged_(has_buckets() ? shape.input_buckets * hidden_biases() : 0),
      merged_activity_(shape.sees_activity ? kActivityInputCount * kActivityWidth : 0) {
  parameters_.resize(digit_rows() + (shape.sees_activity ? kDigitRows * kActivityWidth : 0));
  std::mt19937_64 random(seed);
  std::uniform_real_distribution<float> small(-0.05F, 0.05F);
  std::generate_n(parameters_.begin(), hidden_biases(), [&] { return small(random); });
  std::fill_n(&parameters_[hidden_biases()], width_, 0.2F);  // so that few units start out dead
  head_.randomise(parameters_, random);
  settle();
}

FloatNetwork::FloatNetwork(const Network& network) : FloatNetwork(network.shape, 0) {
  const auto copy = [this](const AlignedVector<std::int16_t>& from, std::size_t to) {
    for (const std::int16_t weight : from) parameters_[to++] = static_cast<float>(weight) / Network::kHiddenUnit;
  };
  std::fill(parameters_.begin(), parameters_.end(), 0.0F);
  copy(network.hidden_weights, has_buckets() ? bucket_rows() : 0);
  copy(network.hidden_biases, hidden_biases());
  copy(network.activity_weights, activity_rows());
  head_.read(network, parameters_);
  settle();
}

void FloatNetwork::inherit(const FloatNetwork& parent) {
  assert(parent.width_ <= width_ && parent.shape_.input_buckets <= shape_.input_buckets);
  assert(shape_.sees_activity || !parent.shape_.sees_activity);
  // A row has a number for each hidden unit.
  const auto copy_rows = [&](std::size_t from, std::size_t end, std::size_t to) {
    for (; from < end; from += parent.width_, to += width_) {
      std::copy_n(&parent.parameters_[from], parent.width_, &parameters_[to]);
    }
  };
  // A further unit starts as a copy of one of the parent's, plus its own random weights. From those alone it would be
  // too faint ever to get a say.
  const auto repeat_rows = [&](std::size_t from, std::size_t end, std::size_t to) {
    for (; from < end; from += parent.width_, to += width_) {
      for (std::size_t unit = parent.width_; unit < width_; ++unit) {
        parameters_[to + unit] += parent.parameters_[from + unit % parent.width_];
      }
    }
  };
  const FloatHead& theirs = parent.head_;
  std::fill(&parameters_[head_.weights_of(0)], parameters_.data() + parameters_.size(), 0.0F);
  std::fill_n(&parameters_[hidden_biases()], width_, 0.0F);
  copy_rows(0, theirs.weights_of(0), 0);
  repeat_rows(0, theirs.weights_of(0), 0);
  copy_rows(theirs.weights_of(0), theirs.bias_of(0), head_.weights_of(0));
  std::copy_n(&parent.parameters_[theirs.bias_of(0)], Network::kOutputs, &parameters_[head_.bias_of(0)]);
  copy_rows(parent.bucket_rows(), parent.activity_rows(), bucket_rows());
  repeat_rows(parent.bucket_rows(), parent.activity_rows(), bucket_rows());
  std::ranges::copy(parent.parameters().subspan(parent.activity_rows()), parameters_.data() + activity_rows());
  settle();
}

void FloatNetwork::settle() {
  const std::size_t size = hidden_biases();
  for (std::size_t first = 0; first < merged_.size(); first += size) {
    std::transform(parameters_.data(), parameters_.data() + size, &parameters_[bucket_rows() + first], &merged_[first],
                   std::plus{});
  }
  if (!shape_.sees_activity) return;
  std::copy_n(&parameters_[activity_rows()], merged_activity_.size(), merged_activity_.begin());
  for_each_digit_row(
      [merged = merged_activity_.data(), digits = &parameters_[digit_rows()]](std::size_t own, std::size_t digit) {
        add_scaled(merged + own, digits + digit, 1, kActivityWidth);
      });
}

void FloatNetwork::share_gradient(AlignedVector<float>& gradient) const {
  const std::size_t size = hidden_biases();
  for (std::size_t first = bucket_rows(); first < activity_rows(); first += size) {
    std::transform(gradient.data(), gradient.data() + size, &gradient[first], gradient.data(), std::plus{});
  }
  if (!shape_.sees_activity) return;
  for_each_digit_row(
      [inputs = &gradient[activity_rows()], digits = &gradient[digit_rows()]](std::size_t own, std::size_t digit) {
        add_scaled(digits + digit, inputs + own, 1, kActivityWidth);
      });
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
  if (shape_.sees_activity) {
    const PerSide<ActivityInputs> inputs = activity_inputs(board);
    pass.activity = {inputs[us], inputs[opponent(us)]};
  }
  for (const int view : {0, 1}) {
    for (std::size_t first = 0; first < width_; first += kBlock) {
      const float* columns = &hidden_weights()[first];
      Floats hidden[kRegisters]{};
      add_block(hidden, registers_at(&parameters_[hidden_biases() + first]));
      for (const std::uint32_t row : pass.rows_of(view)) add_block(hidden, registers_at(columns + row));
      for (const std::size_t input : pass.activity_of(view, first)) {
        add_block(hidden, registers_at(&merged_activity_[input * kActivityWidth + first]));
      }
      Floats* clipped = registers_at(&pass.clipped[view * width_ + first]);
#pragma GCC unroll 8
      for (std::size_t index = 0; index < kRegisters; ++index) {
        const Floats positive = hidden[index] > 0 ? hidden[index] : Floats{};
        clipped[index] = positive < 1 ? positive : Floats{} + 1;
      }
    }
  }
  pass.output = Network::output_for(board);
  const float output = head_.forward(parameters_.data(), pass);
  const int chances = scale_factor(board, output > 0 ? us : opponent(us));
  pass.score_per_output = kFloatScoreUnit * static_cast<float>(chances) / kFullScale;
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
  backward(pass, network_error_slope(expected, target), gradient);
  return (expected - target) * (expected - target);
}

void FloatNetwork::add_slope(const Board& board, float slope, AlignedVector<float>& gradient) const {
  Pass pass;
  forward(board, pass);
  backward(pass, slope, gradient);
}

void FloatNetwork::backward(const Pass& pass, float slope, AlignedVector<float>& gradient) const {
  alignas(64) decltype(pass.clipped) to_clipped;
  head_.backward(parameters_.data(), pass, slope * pass.score_per_output, gradient.data(), to_clipped.data());
  // Stores through Floats could alias anything, so what the loops need is copied first.
  const std::size_t width = width_;
  float* activity = gradient.data() + activity_rows();
  for (const int view : {0, 1}) {
    for (std::size_t first = 0; first < width; first += kBlock) {
      float* biases = &gradient[hidden_biases() + first];
      float* columns = &gradient[(has_buckets() ? bucket_rows() : 0) + first];
      const Floats* clipped = registers_at(&pass.clipped[view * width + first]);
      const Floats* slopes = registers_at(&to_clipped[view * width + first]);
      Floats to_hidden[kRegisters];
#pragma GCC unroll 8
      for (std::size_t index = 0; index < kRegisters; ++index) {
        to_hidden[index] = clipped[index] * (1 - clipped[index]) > 0 ? slopes[index] : Floats{};
      }
      add_block(registers_at(biases), to_hidden);
      for (const std::uint32_t row : pass.rows_of(view)) add_block(registers_at(columns + row), to_hidden);
      for (const std::size_t input : pass.activity_of(view, first)) {
        add_block(registers_at(activity + input * kActivityWidth + first), to_hidden);
      }
    }
  }
}

Network FloatNetwork::quantised() const {
  Network network(shape_);
  const auto round = [](const float* from, AlignedVector<std::int16_t>& to) {
    for (std::int16_t& weight : to) weight = static_cast<std::int16_t>(std::lround(*from++ * Network::kHiddenUnit));
  };
  round(hidden_weights().data(), network.hidden_weights);
  round(&parameters_[hidden_biases()], network.hidden_biases);
  round(merged_activity_.data(), network.activity_weights);
  head_.write(parameters_, network);
  return network;
}

}  // namespace chuhe
