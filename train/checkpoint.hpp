#pragma once

// All that a training run needs to go on after an epoch, and the file that keeps it:
//
//   "CHUHECKP"       magic
//   u32              format version, 2
//   5 u32            width, epochs, the seed's low and high halves, a fingerprint of the samples and parent
//   2 u32            steps taken, epochs done
//   4 u32, 2 f32     input buckets, is mirrored, sees activity, the schedule; the first and last learning rate
//   f32 ...          two losses for each epoch done; then the parameters, their momentum and their velocity
//   u32              checksum of all the above
//
// Version 1 lacks the line that starts with the input buckets, and its parameters end with the output biases.

#include <string>
#include <vector>

#include "train/float_network.hpp"

namespace chuhe {

// How the learning rate goes from its first value to its last over a run.
struct RateSchedule {
  enum class Curve : std::uint8_t { cosine, linear };

  Curve curve = Curve::cosine;
  float first = 0.003F;
  float last = 0;

  // `progress` is from 0 to 1.
  float at(double progress) const;
  bool operator==(const RateSchedule&) const = default;
};

struct TrainingPlan {
  NetworkShape shape;
  int epochs = 1;
  std::uint64_t seed = 1;
  std::uint32_t samples_fingerprint = 0;  // 0 if it is not known
  RateSchedule rates;

  bool operator==(const TrainingPlan&) const = default;
};

struct EpochLoss {
  float training;
  float held_out;
};

inline constexpr std::size_t kMoreThanAnyCheckpoint = 1 << 26;

struct TrainingState {
  // Random weights.
  explicit TrainingState(const TrainingPlan& planned)
      : plan(planned), network(plan.shape, plan.seed), momentum(network.parameters().size()), velocity(momentum) {}

  static bool starts_like_one(std::string_view bytes);
  static Result<TrainingState> parse(std::string_view bytes);
  std::string serialise() const;
  bool is_finished() const { return std::ssize(losses) == plan.epochs; }
  // Whether a run with this plan may go on from here.
  bool continues(TrainingPlan wanted) const;

  TrainingPlan plan;
  FloatNetwork network;
  AlignedVector<float> momentum;
  AlignedVector<float> velocity;
  std::uint32_t steps = 0;
  std::vector<EpochLoss> losses;
};

// A network, or the unrounded weights that its training left.
Result<FloatNetwork> read_float_network(const std::string& path);

}  // namespace chuhe
