#pragma once

// The convolutional network that says what stands on a point. pictures/training/ makes it.

#include <string_view>

#include "pictures/scan/patch.hpp"

namespace chuhe {

// All are logits.
struct PointGuess {
  // The kinds are those of PieceType, whose `none` is an empty point, and then a disc with some other character.
  static constexpr int kForeign = 8;

  std::array<float, kForeign + 1> kinds{};
  float is_black = 0;
  float is_upright = 0;
};

class PointNetwork {
 public:
  struct Layer {
    int inputs;
    int outputs;
    int kernel;
    int stride;
    int padding;
    std::vector<float> biases{};
    std::vector<float> weights{};  // by the kernel's row and column, the input, and the output

    int size_after(int size) const { return (size + 2 * padding - kernel) / stride + 1; }
    // Values are in order of row, column and channel.
    std::vector<float> apply(const std::vector<float>& values, int size) const;
  };

  static const PointNetwork& builtin();

  PointGuess operator()(const Patch& patch) const;
  const std::vector<Layer>& layers() const { return layers_; }

 private:
  explicit PointNetwork(std::string_view file);

  std::vector<Layer> layers_;
};

}  // namespace chuhe
