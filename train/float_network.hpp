#pragma once

#include <cstdint>
#include <span>

#include "train/float_heads.hpp"

namespace chuhe {

// A Network while it is being trained: the same layers, as floats in one array. That holds a row of the hidden layer
// for each placement, the hidden biases, the head, and last the rows of any input buckets. With buckets, a placement's
// weights are the sum of its shared row and one of the bucket's own, so that a rare bucket starts from what the others
// have learnt.
class FloatNetwork {
 public:
  static constexpr float kLargestParameter = 1.98F;

  // Random weights.
  FloatNetwork(const NetworkShape& shape, std::uint64_t seed);
  explicit FloatNetwork(const Network& network);

  // Takes over the weights of a network with the same kind of head, no wider and with no more buckets. Further units
  // begin with no say.
  void inherit(const FloatNetwork& parent);

  const NetworkShape& shape() const { return shape_; }
  const FloatHead& head() const { return head_; }
  // After changing them, call settle().
  std::span<float> parameters() { return parameters_; }
  std::span<const float> parameters() const { return parameters_; }
  void settle();

  // For the mover, in hundredths of a pawn.
  float evaluate(const Board& board) const;
  // Adds the error's slope along each parameter, and returns the squared error. After the last call of a batch,
  // share_gradient() must give the shared rows their part.
  float add_gradient(const Board& board, float target, AlignedVector<float>& gradient) const;
  void share_gradient(AlignedVector<float>& gradient) const;
  Network quantised() const;

 private:
  struct Pass;
  void forward(const Board& board, Pass& pass) const;
  bool has_buckets() const { return shape_.input_buckets > 1; }
  const AlignedVector<float>& hidden_weights() const { return has_buckets() ? merged_ : parameters_; }

  // Where each part starts.
  std::size_t hidden_biases() const;
  std::size_t bucket_rows() const { return head_.layers().back().end(); }

  NetworkShape shape_;
  std::size_t width_;
  FloatHead head_;
  AlignedVector<float> parameters_;
  AlignedVector<float> merged_;  // shared rows plus buckets' rows
};

}  // namespace chuhe
