#pragma once

// Where thin lines that run roughly across meet thin lines that run roughly down.

#include "pictures/scan/plane.hpp"

namespace chuhe {

// How a line differs from its ground, as the sign of the difference.
enum class LineShade : std::int8_t { dark = -1, light = 1 };

// A line is compared with the ground this many pixels to each side, so one that is wider than three is not seen.
inline constexpr int kLineFlank = 2;

struct Crossing {
  Point at;
  int across;       // which line runs across through it
  int down;         // and which down
  int reach;        // the length of the shorter
  double contrast;  // of the fainter
};

// `turned` is the plane transposed.
std::vector<Crossing> find_crossings(const Plane& plane, const Plane& turned, LineShade shade);

}  // namespace chuhe
