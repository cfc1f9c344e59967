#include "train/network_trainer.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "train/expected_score.hpp"

namespace chuhe {
namespace {

constexpr std::size_t kNetworkBatchSize = 16384;
constexpr double kFirstNetworkRate = 0.003;
constexpr float kWeightDecay = 0.04F;

// Thread `thread`'s share of `size` things, as a first index and a count.
std::pair<std::size_t, std::size_t> share_of(std::size_t size, int thread, int threads) {
  const std::size_t first = size * thread / threads;
  return {first, size * (thread + 1) / threads - first};
}

}  // namespace

NetworkTrainer::NetworkTrainer(TrainingState state, int threads)
    : state_(std::move(state)), executor_(threads), gradients_(threads, AlignedVector<float>(state_.momentum.size())) {}

bool NetworkTrainer::warm_up(std::span<const NetworkSample> samples, const Signals& signals, const Listener& listener) {
  return pass(samples, 0, 0, signals, listener).has_value();
}

bool NetworkTrainer::run_epoch(std::span<const NetworkSample> samples, std::span<const NetworkSample> held_out,
                               const Signals& signals, const Listener& listener) {
  const auto done = static_cast<double>(state_.losses.size());
  const auto loss = pass(samples, done / state_.plan.epochs, (done + 1) / state_.plan.epochs, signals, listener);
  if (loss) state_.losses.push_back({static_cast<float>(*loss), static_cast<float>(loss_over(held_out))});
  return loss.has_value();
}

std::optional<double> NetworkTrainer::pass(std::span<const NetworkSample> samples, double from, double to,
                                           const Signals& signals, const Listener& listener) {
  std::vector<std::uint32_t> order(samples.size());
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(), std::mt19937_64(scramble(state_.plan.seed) + state_.steps));
  const auto total = static_cast<double>(std::max<std::size_t>(order.size(), 1));
  double loss = 0;
  for (std::size_t first = 0; first < order.size(); first += kNetworkBatchSize) {
    if (signals.stop) return std::nullopt;
    const double share = static_cast<double>(first) / total;
    if (listener) listener(share);
    loss += find_gradient(samples, std::span(order).subspan(first, std::min(kNetworkBatchSize, order.size() - first)));
    step(static_cast<float>(kFirstNetworkRate * (1 + std::cos(std::numbers::pi * std::lerp(from, to, share))) / 2));
  }
  return loss / total;
}

double NetworkTrainer::find_gradient(std::span<const NetworkSample> samples, std::span<const std::uint32_t> batch) {
  constexpr std::size_t kLookAhead = 4;
  std::vector<double> losses(gradients_.size());
  executor_.run([&](int thread) {
    AlignedVector<float>& gradient = gradients_[thread];
    std::fill(gradient.begin(), gradient.end(), 0.0F);
    const auto [first, count] = share_of(batch.size(), thread, executor_.threads());
    double loss = 0;
    for (std::size_t index = first; index < first + count; ++index) {
      const NetworkSample& coming = samples[batch[std::min(index + kLookAhead, batch.size() - 1)]];
      __builtin_prefetch(&coming);
      __builtin_prefetch(&coming.target);
      // Half of the samples are mirrored, and the shuffle decides which.
      loss += state_.network.add_gradient(samples[batch[index]], index % 2 == 0, gradient);
    }
    losses[thread] = loss;
  });
  AlignedVector<float>& gradient = gradients_.front();
  for (std::size_t thread = 1; thread < gradients_.size(); ++thread) {
    std::transform(gradient.begin(), gradient.end(), gradients_[thread].begin(), gradient.begin(), std::plus{});
  }
  return std::reduce(losses.begin(), losses.end());
}

void NetworkTrainer::step(float rate) {
  const auto pace = static_cast<float>(rate * std::sqrt(1 - std::pow(0.999, ++state_.steps)));
  const std::span<float> parameters = state_.network.parameters();
  const float* gradient = gradients_.front().data();
  float* momentum = state_.momentum.data();
  float* velocity = state_.velocity.data();
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    // The small constants keep unused parameters' averages from decaying into subnormals, which are slow.
    momentum[index] += 0.1F * (gradient[index] + 1e-20F - momentum[index]);
    velocity[index] += 0.001F * (gradient[index] * gradient[index] + 1e-20F - velocity[index]);
    const float moved = parameters[index] - pace * momentum[index] / (std::sqrt(velocity[index]) + 1e-5F) -
                        rate * kWeightDecay * parameters[index];
    parameters[index] = std::min(std::max(moved, -FloatNetwork::kLargestParameter), +FloatNetwork::kLargestParameter);
  }
}

double NetworkTrainer::loss_over(std::span<const NetworkSample> samples) const {
  double sum = 0;
  for (const NetworkSample& sample : samples) {
    sum += std::pow(expected_score(state_.network.evaluate(sample)) - sample.target, 2);
  }
  return sum / static_cast<double>(std::max<std::size_t>(samples.size(), 1));
}

}  // namespace chuhe
