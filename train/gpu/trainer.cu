#include "train/gpu/trainer.hpp"

#include <numeric>
#include <utility>

#include "train/expected_score.hpp"
#include "train/gpu/dense_layer.hpp"
#include "train/gpu/warp_evaluator.hpp"

namespace chuhe::gpu {
namespace {

using deep_head::kPairDistance;
using deep_head::kSecondUnits;
using deep_head::kThirdInputs;
using deep_head::kThirdUnits;

// Where a batch's samples come from: a ring, either in order or at random.
struct Draw {
  const Sample* samples;
  std::size_t ring_size;
  std::size_t first;
  std::size_t count;
  std::uint64_t seed;  // 0 for in order

  GPU_CODE const Sample& operator()(int row) const {
    std::uint64_t lot = (seed << 20U | row) * 0x9E37'79B9'7F4A'7C15;
    lot = (lot ^ lot >> 30U) * 0xBF58'476D'1CE4'E5B9;
    lot = (lot ^ lot >> 27U) * 0x94D0'49BB'1331'11EB;
    return samples[(first + (seed == 0 ? row : lot ^ lot >> 31U) % count) % ring_size];
  }
};

struct Nothing {};

struct Label {
  int output;
  float target;
};

// What one thread fetches with one instruction.
struct alignas(8 * sizeof(Half)) Octet {
  Half at[8];
};
GPU_CODE Octet& octet_at(Half* values) { return *reinterpret_cast<Octet*>(values); }

GPU_CODE float clipped(float sum) { return std::clamp(sum, 0.0F, 1.0F); }
GPU_CODE bool is_unclipped(float sum) { return sum > 0 && sum < 1; }

// The steps between the layers' products. Each `to_` array holds the error's slope along the array of that name.

void set_inputs(const Tables* tables, const Draw& draw, DenseLayer& hidden, Label* labels) {
  hidden.inputs.clear();
  hidden.turn_biases_on();
  for_each_warp<Nothing>(
      hidden.rows / 2, [=, inputs = hidden.inputs.data(), stride = hidden.shape.inputs] GPU_LAMBDA(int row, Nothing&) {
        const Sample& sample = draw(row);
        const Tables::Placement placement = tables->placements[piece_in(lane())][sample.board.points[lane()]];
        for (int viewer = 0; viewer < 2; ++viewer) {
          const int input = ViewedPiece(placement, viewer).input;
          if (input != kNoInput) inputs[(2 * row + (viewer ^ sample.board.side)) * stride + input] = 1.0F;
        }
        labels[row] = {sample.output, static_cast<float>(sample.target) / 0xFFFF};
      });
}

void multiply_pairs(const DenseLayer& hidden, const DenseLayer& second) {
  const int width = hidden.shape.units;
  for_each_index(second.rows * width / 8, [=, sums = hidden.sums.data(), products = second.inputs.data(),
                                           stride = second.shape.inputs] GPU_LAMBDA(int index) {
    const int unit = deep_head::first_factor_of(8 * index);
    const Octet a = octet_at(sums + unit);
    const Octet b = octet_at(sums + unit + kPairDistance);
    Octet product;
    for (int at = 0; at < 8; ++at) product.at[at] = clipped(a.at[at]) * clipped(b.at[at]);
    octet_at(products + 8 * index / width * stride + 8 * index % width) = product;
  });
}

void back_through_pairs(const DenseLayer& hidden, const DenseLayer& second) {
  const int width = hidden.shape.units;
  for_each_index(second.rows * width / 8,
                 [=, sums = hidden.sums.data(), to_sums = hidden.to_sums.data(), to_products = second.to_inputs.data(),
                  stride = second.shape.inputs] GPU_LAMBDA(int index) {
                   const int unit = deep_head::first_factor_of(8 * index);
                   const Octet a = octet_at(sums + unit);
                   const Octet b = octet_at(sums + unit + kPairDistance);
                   const Octet to_product = octet_at(to_products + 8 * index / width * stride + 8 * index % width);
                   Octet to_a;
                   Octet to_b;
                   for (int at = 0; at < 8; ++at) {
                     const float slope = to_product.at[at];
                     to_a.at[at] = is_unclipped(a.at[at]) ? slope * clipped(b.at[at]) : 0.0F;
                     to_b.at[at] = is_unclipped(b.at[at]) ? slope * clipped(a.at[at]) : 0.0F;
                   }
                   octet_at(to_sums + unit) = to_a;
                   octet_at(to_sums + unit + kPairDistance) = to_b;
                 });
}

constexpr int kSecondSums = layer_shapes(0)[1].units;
constexpr int kThirdSums = layer_shapes(0)[2].units;
constexpr int kLastSums = layer_shapes(0)[3].units;
constexpr int kThirdStride = layer_shapes(0)[2].inputs;
constexpr int kLastStride = layer_shapes(0)[3].inputs;

void activate_second(const Label* labels, const DenseLayer& second, const DenseLayer& third, const DenseLayer& last) {
  for_each_index(second.rows * kThirdInputs, [=, sums = second.sums.data(), thirds = third.inputs.data(),
                                              lasts = last.inputs.data()] GPU_LAMBDA(int index) {
    const int row = index / kThirdInputs;
    const int input = index % kThirdInputs;
    const float sum = sums[row * kSecondSums + labels[row].output * kSecondUnits + input % kSecondUnits];
    const float value = clipped(input < kSecondUnits ? sum : sum * sum);
    thirds[row * kThirdStride + input] = value;
    lasts[row * kLastStride + input] = value;
  });
}

void back_through_second(const Label* labels, const DenseLayer& second, const DenseLayer& third,
                         const DenseLayer& last) {
  for_each_index(second.rows * kSecondSums, [=, sums = second.sums.data(), to_sums = second.to_sums.data(),
                                             to_thirds = third.to_inputs.data(),
                                             to_lasts = last.to_inputs.data()] GPU_LAMBDA(int index) {
    const int row = index / kSecondSums;
    const int unit = index % kSecondUnits;
    const auto to_value = [&](int input) {
      return static_cast<float>(to_thirds[row * kThirdStride + input]) +
             static_cast<float>(to_lasts[row * kLastStride + input]);
    };
    const float sum = sums[index];
    const float slope =
        (is_unclipped(sum) ? to_value(unit) : 0) + (sum * sum < 1 ? 2 * sum * to_value(kSecondUnits + unit) : 0);
    to_sums[index] = index % kSecondSums / kSecondUnits == labels[row].output ? slope : 0.0F;
  });
}

void activate_third(const Label* labels, const DenseLayer& third, const DenseLayer& last) {
  for_each_index(third.rows * kThirdUnits,
                 [=, sums = third.sums.data(), lasts = last.inputs.data()] GPU_LAMBDA(int index) {
                   const int row = index / kThirdUnits;
                   const int unit = index % kThirdUnits;
                   lasts[row * kLastStride + kThirdInputs + unit] =
                       clipped(sums[row * kThirdSums + labels[row].output * kThirdUnits + unit]);
                 });
}

void back_through_third(const Label* labels, const DenseLayer& third, const DenseLayer& last) {
  for_each_index(third.rows * kThirdSums, [=, sums = third.sums.data(), to_sums = third.to_sums.data(),
                                           to_lasts = last.to_inputs.data()] GPU_LAMBDA(int index) {
    const int row = index / kThirdSums;
    const bool counts = index % kThirdSums / kThirdUnits == labels[row].output && is_unclipped(sums[index]);
    to_sums[index] =
        counts ? static_cast<float>(to_lasts[row * kLastStride + kThirdInputs + index % kThirdUnits]) : 0.0F;
  });
}

void find_errors(const Label* labels, const DenseLayer& last, float score_unit, float* losses) {
  for_each_index(last.rows, [=, sums = last.sums.data(), to_sums = last.to_sums.data()] GPU_LAMBDA(int row) {
    const Label label = labels[row];
    const float expected =
        1 / (1 + expf(-static_cast<float>(sums[row * kLastSums + label.output]) * score_unit / kTrainingScale));
    losses[row] += (expected - label.target) * (expected - label.target);
    const float slope = network_error_slope(expected, label.target) * score_unit * kSlopeScale;
    for (int output = 0; output < kOutputs; ++output) {
      to_sums[row * kLastSums + output] = output == label.output ? slope : 0.0F;
    }
  });
}

}  // namespace

struct Trainer::State {
  State(const Setup& wanted, const LayerWeights& weights)
      : setup(wanted),
        hidden(make(0, weights)),
        second(make(1, weights)),
        third(make(2, weights)),
        last(make(3, weights)) {}

  DenseLayer make(int layer, const LayerWeights& weights) const {
    const int rows = setup.batch_size * (layer == 0 ? 2 : 1);  // the hidden layer has one for each view
    return {layer_shapes(setup.width)[layer], rows, weights[layer], setup.largest_weights[layer]};
  }
  std::array<const DenseLayer*, kLayerCount> layers() const { return {&hidden, &second, &third, &last}; }

  void forward(const Draw& draw) {
    set_inputs(tables.data(), draw, hidden, labels.data());
    hidden.forward();
    multiply_pairs(hidden, second);
    second.forward();
    activate_second(labels.data(), second, third, last);
    third.forward();
    activate_third(labels.data(), third, last);
    last.forward();
    find_errors(labels.data(), last, setup.score_unit, losses.data());
    ++batches_in_losses;
  }

  void backward() const {
    last.backward();
    back_through_third(labels.data(), third, last);
    third.backward();
    back_through_second(labels.data(), second, third, last);
    second.backward();
    back_through_pairs(hidden, second);
  }

  Setup setup;
  DenseLayer hidden;
  DenseLayer second;
  DenseLayer third;
  DenseLayer last;
  DeviceArray<Tables> tables{1};
  DeviceArray<Sample> samples{setup.most_samples};
  DeviceArray<Label> labels{std::size_t{1} * setup.batch_size};
  DeviceArray<float> losses{labels.size()};
  std::size_t samples_added = 0;
  std::uint64_t steps = 0;
  int batches_in_losses = 0;
};

Trainer::Trainer(const Tables& tables, const Setup& setup, const LayerWeights& weights)
    : state_(std::make_unique<State>(setup, weights)) {
  state_->tables.upload({&tables, 1});
}

Trainer::~Trainer() = default;

void Trainer::add(std::span<const Sample> samples) {
  while (!samples.empty()) {
    const std::size_t first = state_->samples_added % state_->samples.size();
    const std::size_t count = std::min(samples.size(), state_->samples.size() - first);
    state_->samples.upload(samples.first(count), first);
    state_->samples_added += count;
    samples = samples.subspan(count);
  }
}

std::size_t Trainer::samples_added() const { return state_->samples_added; }

void Trainer::take(const Step& step) {
  // For the root of a batch's size. It makes a very rare input move less than a common one.
  constexpr float kEpsilon = 5e-5F;
  State& state = *state_;
  const std::size_t window = std::min({step.window, state.samples_added, state.samples.size()});
  state.forward({state.samples.data(), state.samples.size(), state.samples_added - window, window, ++state.steps});
  state.backward();
  const auto pace = static_cast<float>(step.rate * std::sqrt(1 - std::pow(0.999, state.steps)));
  for (const DenseLayer* layer : state.layers()) {
    layer->learn(step, pace, kEpsilon * std::sqrt(static_cast<float>(state.setup.batch_size)));
  }
}

double Trainer::recent_loss() {
  std::vector<float> losses(state_->losses.size());
  state_->losses.download(losses);
  state_->losses.clear();
  const double count = static_cast<double>(losses.size()) * std::max(std::exchange(state_->batches_in_losses, 0), 1);
  return std::accumulate(losses.begin(), losses.end(), 0.0) / count;
}

LayerWeights Trainer::averaged_weights() const {
  LayerWeights weights;
  for (int layer = 0; layer < kLayerCount; ++layer) {
    weights[layer].resize(state_->layers()[layer]->size());
    state_->layers()[layer]->average.download(weights[layer]);
  }
  return weights;
}

double Trainer::loss_over(std::span<const Sample> samples) {
  const std::size_t batch_size = state_->setup.batch_size;
  DeviceArray<Sample> copy(samples.size());
  copy.upload(samples);
  recent_loss();
  for (const DenseLayer* layer : state_->layers()) layer->use(layer->average);
  for (std::size_t first = 0; first + batch_size <= samples.size(); first += batch_size) {
    state_->forward({copy.data(), copy.size(), first, batch_size, 0});
  }
  for (const DenseLayer* layer : state_->layers()) layer->use(layer->weights);
  return recent_loss();
}

LayerWeights Trainer::gradient() const {
  LayerWeights gradient;
  for (int layer = 0; layer < kLayerCount; ++layer) {
    const DenseLayer& dense = *state_->layers()[layer];
    std::vector<float> parts(dense.gradient_parts.size());
    dense.gradient_parts.download(parts);
    gradient[layer].resize(dense.size());
    for (std::size_t index = 0; index < parts.size(); ++index) {
      gradient[layer][index % dense.size()] += parts[index] / kSlopeScale;
    }
  }
  return gradient;
}

}  // namespace chuhe::gpu
