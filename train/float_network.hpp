#pragma once

#include <cstdint>
#include <span>

#include "eval/network/network.hpp"

namespace chuhe {

// A Network while it is being trained: the same layers, as floats in one array. With input buckets, a placement's
// weights are the sum of a row that all buckets share and one of the bucket's own, so that a rare bucket starts from
// what the others have learnt.
class FloatNetwork {
 public:
  static constexpr float kScoreUnit = 320;  // what an output of 1.0 is, in hundredths of a pawn
  static constexpr float kLargestParameter = 1.98F;

  // Random weights.
  FloatNetwork(const NetworkShape& shape, std::uint64_t seed);
  explicit FloatNetwork(const Network& network);

  // Takes over the weights of a network that is no wider and has no more buckets. Further units begin with no say.
  void inherit(const FloatNetwork& parent);

  const NetworkShape& shape() const { return shape_; }
  // After changing them, call merge_buckets().
  std::span<float> parameters() { return parameters_; }
  std::span<const float> parameters() const { return parameters_; }
  void merge_buckets();

  // For the mover, in hundredths of a pawn.
  float evaluate(const Board& board) const;
  // Adds the slope of the squared error along each parameter, and returns that error. After the last call of a batch,
  // share_gradient() must give the shared rows their part.
  float add_gradient(const Board& board, float target, AlignedVector<float>& gradient) const;
  void share_gradient(AlignedVector<float>& gradient) const;
  Network quantised() const;

 private:
  struct Pass;
  void forward(const Board& board, Pass& pass) const;
  bool has_buckets() const { return shape_.input_buckets > 1; }
  const AlignedVector<float>& hidden_weights() const { return has_buckets() ? merged_ : parameters_; }

  // Where each layer starts. The shared rows come first.
  std::size_t hidden_biases() const;
  std::size_t output_weights(int output) const { return hidden_biases() + width_ + 2 * width_ * output; }
  std::size_t output_biases() const { return output_weights(Network::kOutputs); }
  std::size_t activity_weights() const;
  std::size_t bucket_rows() const;

  NetworkShape shape_;
  std::size_t width_;
  AlignedVector<float> parameters_;
  AlignedVector<float> merged_;  // shared rows plus buckets' rows
};

}  // namespace chuhe
