#include "pictures/scan/plane.hpp"

#include <algorithm>

namespace chuhe {
namespace {

template <int kChannels>
void average_fours(const std::vector<std::uint8_t>& from, int from_width, std::vector<std::uint8_t>& to) {
  const std::size_t from_row = kChannels * from_width;
  const std::size_t to_row = kChannels * (from_width / 2);
  for (std::size_t y = 0; y * to_row < to.size(); ++y) {
    const std::uint8_t* upper = &from[2 * y * from_row];
    const std::uint8_t* lower = upper + from_row;
    std::uint8_t* target = &to[y * to_row];
    for (std::size_t x = 0; x < to_row; x += kChannels) {
      for (std::size_t at = 2 * x; at < 2 * x + kChannels; ++at) {
        *target++ = (upper[at] + upper[at + kChannels] + lower[at] + lower[at + kChannels] + 2) / 4;
      }
    }
  }
}

}  // namespace

Plane brightness_of(const Image& image) {
  Plane plane{image.width, image.height};
  const std::uint8_t* pixel = image.bytes.data();
  for (std::uint8_t& level : plane.levels) {
    level = (5 * pixel[0] + 9 * pixel[1] + 2 * pixel[2]) / 16;
    pixel += Image::kChannels;
  }
  return plane;
}

Plane edges_of(const Image& image) {
  Plane plane{image.width, image.height};
  const int row = Image::kChannels * image.width;
  for (int y = 1; y < image.height - 1; ++y) {
    for (int x = 1; x < image.width - 1; ++x) {
      int sum = 0;
      for (const std::uint8_t* level = image.at(x, y); level != image.at(x + 1, y); ++level) {
        for (const int step : {-row, -Image::kChannels, Image::kChannels, row}) sum += std::abs(*level - level[step]);
      }
      plane.levels[y * plane.width + x] = std::min(sum / Image::kChannels, 255);
    }
  }
  return plane;
}

Plane transposed(const Plane& plane) {
  Plane result{plane.height, plane.width};
  std::uint8_t* target = result.levels.data();
  for (int x = 0; x < plane.width; ++x) {
    const std::uint8_t* column = &plane.levels[x];
    for (int y = 0; y < plane.height; ++y) *target++ = column[y * plane.width];
  }
  return result;
}

Plane halved(const Plane& plane) {
  Plane result{plane.width / 2, plane.height / 2};
  average_fours<1>(plane.levels, plane.width, result.levels);
  return result;
}

Image halved(const Image& image) {
  Image result(image.width / 2, image.height / 2);
  average_fours<Image::kChannels>(image.bytes, image.width, result.bytes);
  return result;
}

}  // namespace chuhe
