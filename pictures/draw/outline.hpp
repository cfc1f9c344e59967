#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "pictures/point.hpp"

namespace chuhe {

struct PathStep {
  enum class Kind : std::uint8_t { start, line, curve };

  Kind kind;
  Point to;
  Point control{};  // of a curve, which is quadratic
};

// Closed contours, filled by the rule of winding: a hole runs against its surround.
using Outline = std::vector<PathStep>;

void add_polygon(Outline& outline, std::initializer_list<Point> corners);
// A straight line with square ends.
void add_line(Outline& outline, Point from, Point to, double width);
// About the origin; `hole` may be 0.
Outline ring_outline(double radius, double hole);

}  // namespace chuhe
