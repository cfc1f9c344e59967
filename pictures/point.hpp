#pragma once

#include <cmath>

namespace chuhe {

// A place in a picture, or a step between two. y runs downwards.
struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
  double length() const { return std::sqrt(x * x + y * y); }
  // A quarter turn clockwise.
  Point aside() const { return {-y, x}; }
  Point unit() const { return *this * (1 / length()); }
};

}  // namespace chuhe
