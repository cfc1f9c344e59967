#pragma once

#include <array>
#include <span>

#include "pictures/point.hpp"

namespace chuhe {

// Where the points of a flat grid appear in a picture that may have been taken at a slant.
class Projection {
 public:
  struct Match {
    Point on_grid;
    Point in_picture;
  };

  // By least squares. The grid's points must not all lie on a line. A few give next to no slant.
  static Projection fitted(std::span<const Match> matches);

  Point operator()(Point on_grid) const {
    const auto& [a, b, c, d, e, f, g, h] = terms_;
    const auto [x, y] = on_grid;
    return origin_ + Point{a * x + b * y + c, d * x + e * y + f} * (unit_ / (g * x + h * y + 1));
  }
  // The mean length of the grid's steps from a point.
  double step_at(Point on_grid) const;
  // Whether the grid's cell there is near enough to a square to be a board's, with steps of about this length.
  bool is_square_at(Point on_grid, double step) const;

 private:
  Point origin_;
  double unit_ = 1;
  std::array<double, 8> terms_{};
};

}  // namespace chuhe
