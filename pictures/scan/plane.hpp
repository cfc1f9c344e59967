#pragma once

#include "pictures/image.hpp"
#include "pictures/point.hpp"

namespace chuhe {

// A picture's brightness. As everywhere in the reader, a pixel's centre is at whole coordinates.
struct Plane {
  int width;
  int height;
  std::vector<std::uint8_t> levels = std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height);

  const std::uint8_t* row(int y) const { return &levels[static_cast<std::size_t>(y) * width]; }
  bool holds(Point point) const {
    return point.x > -0.5 && point.y > -0.5 && point.x < width - 1 && point.y < height - 1;
  }
  // Of the nearest pixel.
  int at(Point point) const { return row(static_cast<int>(std::lrint(point.y)))[std::lrint(point.x)]; }
};

Plane brightness_of(const Image& image);
// How much each pixel's colour differs from its neighbours'.
Plane edges_of(const Image& image);
Plane transposed(const Plane& plane);
Plane halved(const Plane& plane);
Image halved(const Image& image);

// Where a point of a picture that was reduced `factor` times is in the original.
inline Point enlarged(Point point, int factor) { return (point + Point{0.5, 0.5}) * factor - Point{0.5, 0.5}; }

}  // namespace chuhe
