#pragma once

#include <cstdint>
#include <vector>

namespace chuhe {

// Red, green and blue for each pixel, row by row from the top.
struct Image {
  static constexpr int kChannels = 3;

  Image(int its_width, int its_height)
      : width(its_width), height(its_height), bytes(kChannels * pixels(), std::uint8_t{255}) {}

  std::size_t pixels() const { return static_cast<std::size_t>(width) * height; }
  std::uint8_t* at(int x, int y) { return &bytes[kChannels * (static_cast<std::size_t>(y) * width + x)]; }
  const std::uint8_t* at(int x, int y) const { return &bytes[kChannels * (static_cast<std::size_t>(y) * width + x)]; }

  int width;
  int height;
  std::vector<std::uint8_t> bytes;
};

}  // namespace chuhe
