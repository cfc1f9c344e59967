#pragma once

// A neural evaluation. Each side's view of the pieces goes through the same hidden layer; the two results, clipped and
// squared, are summed into one of four outputs, chosen by the phase of the game.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "eval/material.hpp"
#include "eval/network/aligned_vector.hpp"
#include "tables/geometry.hpp"

namespace chuhe {

// [viewer][piece][point] gives the input. Each side sees itself as Red.
inline constexpr auto kNetworkInput = [] {
  PerSide<PerPiece<PerSquare<std::uint16_t>>> table{kPlacementIndex, {}};
  for (const Side side : kSides) {
    for (const PieceType type : kPieceTypes) {
      for (const Square at : kSquares) {
        table[Side::black][Piece(side, type)][at] = kPlacementIndex[Piece(opponent(side), type)][at.flipped()];
      }
    }
  }
  return table;
}();

struct Network {
  static constexpr int kWidthStep = 64;
  static constexpr int kMaxWidth = 256;  // beyond it, one view's sum could overflow 32 bits
  static constexpr int kOutputs = 4;
  // What 1.0 is in the hidden layer, in an output weight, and in hundredths of a pawn.
  static constexpr int kHiddenUnit = 255;
  static constexpr int kOutputUnit = 64;
  static constexpr int kScoreUnit = 320;
  static constexpr int kLargestOutputWeight = 127;  // so that a hidden value times a weight fits in 16 bits

  static constexpr bool is_width(std::size_t units) {
    return units > 0 && units <= kMaxWidth && units % kWidthStep == 0;
  }
  static int output_for(const Board& board) { return phase_of(board) * kOutputs / (kFullPhase + 1); }

  // The one inside the program.
  static const Network& builtin();
  // The file is "CHUHENET", a u32 format version, a u32 width, the four arrays below as i16, and a u32 checksum.
  static Result<Network> parse(std::string_view bytes);
  std::string serialise() const;
  // The width and a checksum, which tell one network from another.
  std::string name() const;

  int width = 0;
  AlignedVector<std::int16_t> hidden_weights;  // [input][unit]
  AlignedVector<std::int16_t> hidden_biases;
  AlignedVector<std::int16_t> output_weights;  // [output][the mover's view, then the other's][unit]
  AlignedVector<std::int16_t> output_biases;   // in hundredths of a pawn
};

}  // namespace chuhe
