#pragma once

#include "pictures/image.hpp"
#include "pictures/scan/projection.hpp"

namespace chuhe {

// The square round one point of a board, straightened: red, green and blue from 0 to 1, row by row.
struct Patch {
  static constexpr int kSize = 32;
  using Pixel = std::array<float, Image::kChannels>;

  std::array<Pixel, kSize * kSize> pixels{};
};

// `side` is in steps of the grid, and `turn` in radians.
Patch patch_at(const Image& image, const Projection& place, Point centre, double side, double turn);

}  // namespace chuhe
