#include "train/network_trainer.hpp"

#include <algorithm>
#include <numeric>

#include "train/expected_score.hpp"

namespace chuhe {
namespace {

constexpr std::size_t kNetworkBatchSize = 8192;
constexpr std::size_t kPositionsPerComparison = 4;
constexpr float kWeightDecay = 0.02F;
// Adam's epsilon, for the root of a batch's size. It is large, so that a rare input, which a few games would teach
// wrongly, moves less than a common one.
constexpr float kEpsilon = 0.002F;

}  // namespace

NetworkTrainer::NetworkTrainer(TrainingState state, int threads, std::vector<MoveComparison> comparisons)
    : state_(std::move(state)),
      comparisons_(std::move(comparisons)),
      executor_(threads),
      gradients_(threads, AlignedVector<float>(state_.momentum.size())) {}

bool NetworkTrainer::warm_up(const SampleList& samples, const Signals& signals, const Listener& listener) {
  return pass(samples, 0, 0, signals, listener).has_value();
}

bool NetworkTrainer::run_epoch(const SampleList& samples, const SampleList& held_out, const Signals& signals,
                               const Listener& listener) {
  const auto done = static_cast<double>(state_.losses.size());
  const auto loss = pass(samples, done / state_.plan.epochs, (done + 1) / state_.plan.epochs, signals, listener);
  if (loss) state_.losses.push_back({static_cast<float>(*loss), static_cast<float>(loss_over(held_out))});
  return loss.has_value();
}

std::optional<double> NetworkTrainer::pass(const SampleList& samples, double from, double to, const Signals& signals,
                                           const Listener& listener) {
  std::vector<std::uint32_t> order(samples.size());
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(), std::mt19937_64(scramble(state_.plan.seed) + state_.steps));
  const auto total = static_cast<double>(std::max<std::size_t>(order.size(), 1));
  double loss = 0;
  for (std::size_t first = 0; first < order.size(); first += kNetworkBatchSize) {
    if (signals.stop) return std::nullopt;
    const double share = static_cast<double>(first) / total;
    if (listener) listener(share);
    const auto batch = std::span(order).subspan(first, std::min(kNetworkBatchSize, order.size() - first));
    loss += find_gradients(samples, batch);
    step(state_.plan.rates.at(std::lerp(from, to, share)), kEpsilon * std::sqrt(static_cast<float>(batch.size())));
  }
  return loss / total;
}

double NetworkTrainer::sum_over_threads(std::size_t size,
                                        const std::function<double(int, std::size_t, std::size_t)>& job) {
  const std::size_t threads = gradients_.size();
  std::vector<double> sums(threads);
  executor_.run(
      [&](int thread) { sums[thread] = job(thread, size * thread / threads, size * (thread + 1) / threads); });
  return std::accumulate(sums.begin(), sums.end(), 0.0);
}

double NetworkTrainer::find_gradients(const SampleList& samples, std::span<const std::uint32_t> batch) {
  return sum_over_threads(batch.size(), [&](int thread, std::size_t first, std::size_t end) {
    // Fetched in a loop of their own, so that the waits for memory overlap.
    std::vector<NetworkSample> fetched;
    for (const std::uint32_t index : batch.subspan(first, end - first)) fetched.push_back(samples[index]);
    double loss = 0;
    for (const NetworkSample& sample : fetched) {
      loss += state_.network.add_gradient(sample.board(), sample.target(), gradients_[thread]);
    }
    for (std::size_t index = first; index < end && !comparisons_.empty(); index += kPositionsPerComparison) {
      const std::size_t turn = (state_.steps * kNetworkBatchSize + index) / kPositionsPerComparison;
      add_comparison_gradient(state_.network, comparisons_[turn % comparisons_.size()], turn, gradients_[thread]);
    }
    state_.network.share_gradient(gradients_[thread]);
    return loss;
  });
}

void NetworkTrainer::step(float rate, float epsilon) {
  const auto pace = static_cast<float>(rate * std::sqrt(1 - std::pow(0.999, ++state_.steps)));
  sum_over_threads(state_.momentum.size(), [&, pace, rate, epsilon](int /*thread*/, std::size_t first,
                                                                    std::size_t end) {
    float* __restrict parameters = state_.network.parameters().data();
    float* __restrict gradient = gradients_.front().data();
    float* __restrict momentum = state_.momentum.data();
    float* __restrict velocity = state_.velocity.data();
    for (AlignedVector<float>& other : std::span(gradients_).subspan(1)) {
      for (std::size_t index = first; index < end; ++index) gradient[index] += std::exchange(other[index], 0.0F);
    }
    for (std::size_t index = first; index < end; ++index) {
      const float slope = std::exchange(gradient[index], 0.0F);
      // The small constants keep unused parameters and their averages from decaying into subnormals, which are slow.
      momentum[index] += 0.1F * (slope + 1e-20F - momentum[index]);
      velocity[index] += 0.001F * (slope * slope + 1e-20F - velocity[index]);
      const float moved = parameters[index] - pace * momentum[index] / (std::sqrt(velocity[index]) + epsilon) -
                          rate * kWeightDecay * parameters[index];
      parameters[index] = std::min(std::max(moved, -FloatNetwork::kLargestParameter), +FloatNetwork::kLargestParameter);
    }
    return 0.0;
  });
  state_.network.settle();
}

double NetworkTrainer::loss_over(const SampleList& samples) {
  const double total = sum_over_threads(samples.size(), [&](int /*thread*/, std::size_t first, std::size_t end) {
    double sum = 0;
    for (std::size_t index = first; index < end; ++index) {
      sum += std::pow(expected_score(state_.network.evaluate(samples[index].board())) - samples[index].target(), 2);
    }
    return sum;
  });
  return total / static_cast<double>(std::max<std::size_t>(samples.size(), 1));
}

}  // namespace chuhe
