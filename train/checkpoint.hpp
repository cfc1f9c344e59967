#pragma once

// All that a training run needs to go on after an epoch, and the file that keeps it:
//
//   "CHUHECKP"       magic
//   u32              format version, 1
//   5 u32            the plan: width, epochs, the seed's low and high halves, a fingerprint of the samples and parent
//   2 u32            steps taken, epochs done
//   f32 ...          two losses for each epoch done; then the parameters, their momentum and their velocity
//   u32              checksum of all the above

#include <string>
#include <vector>

#include "train/float_network.hpp"

namespace chuhe {

struct TrainingPlan {
  int width = Network::kWidthStep;
  int epochs = 1;
  std::uint64_t seed = 1;
  std::uint32_t samples_fingerprint = 0;

  bool operator==(const TrainingPlan&) const = default;
};

struct EpochLoss {
  float training;
  float held_out;
};

struct TrainingState {
  // Random weights.
  explicit TrainingState(const TrainingPlan& planned)
      : plan(planned), network(plan.width, plan.seed), momentum(network.parameters().size()), velocity(momentum) {}

  static Result<TrainingState> parse(std::string_view bytes);
  std::string serialise() const;
  bool is_finished() const { return std::ssize(losses) == plan.epochs; }

  TrainingPlan plan;
  FloatNetwork network;
  AlignedVector<float> momentum;
  AlignedVector<float> velocity;
  std::uint32_t steps = 0;
  std::vector<EpochLoss> losses;
};

}  // namespace chuhe
