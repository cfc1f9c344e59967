#pragma once

// A neural evaluation (NNUE). Each side's view of the pieces goes through the same hidden layer, whose units are
// clipped, squared and summed into a score. There are four sets of weights for that sum, for four phases of the game.

#include <cstdint>
#include <string>
#include <string_view>

#include "core/result.hpp"
#include "eval/material.hpp"
#include "eval/network/aligned_vector.hpp"
#include "platform/checksummed_format.hpp"

namespace chuhe {

struct NetworkShape {
  static constexpr int kWidthStep = 64;
  static constexpr int kMaxWidth = 1024;
  static constexpr int kInputBuckets = 4;

  int width = kWidthStep;
  int input_buckets = 1;  // sets of weights for the pieces: 1 or kInputBuckets
  // Whether a view is turned to a standard wing, so that mirror images get the same inputs.
  bool is_mirrored = true;
  bool sees_activity = false;  // see activity_inputs.hpp

  constexpr bool is_valid() const {
    return width > 0 && width <= kMaxWidth && width % kWidthStep == 0 &&
           (input_buckets == 1 || input_buckets == kInputBuckets);
  }
  bool operator==(const NetworkShape&) const = default;
};

struct Network {
  static constexpr int kOutputs = 4;
  // What 1.0 is in the hidden layer, and in the output's weights.
  static constexpr int kHiddenUnit = 255;
  static constexpr int kOutputUnit = 64;
  static constexpr int kLargestOutputWeight = 127;  // so that a hidden value times a weight fits in 16 bits

  static int output_for(const Board& board) { return phase_of(board) * kOutputs / (kFullPhase + 1); }

  // Every weight is zero.
  explicit Network(const NetworkShape& wanted);
  // The one inside the program.
  static const Network& builtin();
  // A smaller one, also inside it, for the levels below full strength. It stays the same, so that they do.
  static const Network& modest();
  // The file is "CHUHENET"; six u32: the format version, the shape's four fields, and the score unit; the arrays
  // below; and a u32 checksum. Version 1 has only the width after its version, and is not mirrored.
  static Result<Network> parse(std::string_view bytes, Checksum checksum = Checksum::verify);
  std::string serialise() const;
  // The width and a hash of the rest, which tell one network from another.
  std::string name() const;

  NetworkShape shape;
  int score_unit = 320;                        // what an output of 1.0 is, in hundredths of a pawn
  AlignedVector<std::int16_t> hidden_weights;  // [bucket][placement][unit]
  AlignedVector<std::int16_t> hidden_biases;
  AlignedVector<std::int16_t> output_weights;    // [output][the mover's view, then the other's][unit]
  AlignedVector<std::int16_t> output_biases;     // in hundredths of a pawn
  AlignedVector<std::int16_t> activity_weights;  // [input][unit], if it sees activity
};

}  // namespace chuhe
