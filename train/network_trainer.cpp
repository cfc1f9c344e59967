#include "train/network_trainer.hpp"

#include <algorithm>
#include <numbers>

#include "train/expected_score.hpp"

namespace chuhe {
namespace {

constexpr std::size_t kNetworkBatchSize = 8192;
constexpr double kFirstNetworkRate = 0.003;
constexpr float kWeightDecay = 0.02F;

}  // namespace

NetworkTrainer::NetworkTrainer(int width, std::uint64_t seed, int threads)
    : network_(width, seed),
      executor_(threads),
      random_(seed),
      gradients_(threads, AlignedVector<float>(network_.parameters().size())),
      momentum_(network_.parameters().size()),
      velocity_(network_.parameters().size()) {}

void NetworkTrainer::run_epoch(std::span<NetworkSample> samples, double progress) {
  std::shuffle(samples.begin(), samples.end(), random_);
  const auto rate = static_cast<float>(kFirstNetworkRate * (1 + std::cos(std::numbers::pi * progress)) / 2);
  for (std::size_t first = 0; first < samples.size(); first += kNetworkBatchSize) {
    step(samples.subspan(first, std::min(kNetworkBatchSize, samples.size() - first)), rate);
  }
}

void NetworkTrainer::step(std::span<const NetworkSample> batch, float rate) {
  executor_.run([&](int thread) {
    AlignedVector<float>& gradient = gradients_[thread];
    std::fill(gradient.begin(), gradient.end(), 0.0F);
    const std::size_t end = batch.size() * (thread + 1) / gradients_.size();
    // Half of the samples are mirrored, and the shuffle decides which.
    for (std::size_t index = batch.size() * thread / gradients_.size(); index < end; ++index) {
      network_.add_gradient(batch[index], index % 2 == 0, gradient);
    }
  });
  AlignedVector<float>& gradient = gradients_.front();
  for (std::size_t thread = 1; thread < gradients_.size(); ++thread) {
    std::transform(gradient.begin(), gradient.end(), gradients_[thread].begin(), gradient.begin(), std::plus{});
  }
  const auto pace = static_cast<float>(rate * std::sqrt(1 - std::pow(0.999, ++steps_)));
  for (std::size_t index = 0; float& parameter : network_.parameters()) {
    momentum_[index] += 0.1F * (gradient[index] - momentum_[index]);
    velocity_[index] += 0.001F * (gradient[index] * gradient[index] - velocity_[index]);
    parameter -= pace * momentum_[index] / (std::sqrt(velocity_[index]) + 1e-5F) + rate * kWeightDecay * parameter;
    parameter = std::clamp(parameter, -FloatNetwork::kLargestParameter, FloatNetwork::kLargestParameter);
    ++index;
  }
}

double NetworkTrainer::loss_over(std::span<const NetworkSample> samples) const {
  double sum = 0;
  for (const NetworkSample& sample : samples) {
    sum += std::pow(expected_score(network_.evaluate(sample)) - sample.target, 2);
  }
  return sum / static_cast<double>(std::max<std::size_t>(samples.size(), 1));
}

}  // namespace chuhe
