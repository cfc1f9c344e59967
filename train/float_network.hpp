#pragma once

#include <cstdint>
#include <span>

#include "train/float_head.hpp"

namespace chuhe {

// A Network while it is being trained: the same layers, as floats in one array. That holds a row of the hidden layer
// for each placement, the hidden biases, the head, the rows of any input buckets, and last those of any activity
// inputs and of their digits.
//
// Rare inputs start from what common ones have learnt. With buckets, a placement's weights are the sum of its shared
// row and one of the bucket's own. An activity input's are the sum of its own row and one for each of its digits.
class FloatNetwork {
 public:
  static constexpr float kLargestParameter = 1.98F;

  // Random weights.
  FloatNetwork(const NetworkShape& shape, std::uint64_t seed);
  explicit FloatNetwork(const Network& network);

  // Takes over the weights of a network that is no wider and has no more inputs. Further units
  // and inputs begin with no say.
  void inherit(const FloatNetwork& parent);

  const NetworkShape& shape() const { return shape_; }
  // After changing them, call settle().
  std::span<float> parameters() { return parameters_; }
  std::span<const float> parameters() const { return parameters_; }
  void settle();

  // For the mover, in hundredths of a pawn.
  float evaluate(const Board& board) const;
  // Adds the error's slope along each parameter, and returns the squared error. After the last call of a batch,
  // share_gradient() must give the shared rows their part.
  float add_gradient(const Board& board, float target, AlignedVector<float>& gradient) const;
  // The same for any other error, given its slope along the value.
  void add_slope(const Board& board, float slope, AlignedVector<float>& gradient) const;
  void share_gradient(AlignedVector<float>& gradient) const;
  Network quantised() const;

 private:
  struct Pass;
  void forward(const Board& board, Pass& pass) const;
  void backward(const Pass& pass, float slope, AlignedVector<float>& gradient) const;
  bool has_buckets() const { return shape_.input_buckets > 1; }
  const AlignedVector<float>& hidden_weights() const { return has_buckets() ? merged_ : parameters_; }

  // Where each part starts.
  std::size_t hidden_biases() const;
  std::size_t bucket_rows() const { return head_.end(); }
  std::size_t activity_rows() const { return bucket_rows() + merged_.size(); }
  std::size_t digit_rows() const { return activity_rows() + merged_activity_.size(); }

  NetworkShape shape_;
  std::size_t width_;
  FloatHead head_;
  AlignedVector<float> parameters_;
  AlignedVector<float> merged_;           // shared rows plus buckets' rows
  AlignedVector<float> merged_activity_;  // each input's own row plus its digits'
};

}  // namespace chuhe
