#pragma once

#include "pictures/image.hpp"
#include "pictures/scan/projection.hpp"
#include "tables/piece.hpp"

namespace chuhe {

// What one point of a picture looks like, before the rules or the other points are asked.
struct PointSighting {
  // Its darkest colour, its lightest, that just round its character, and whether that is upside down.
  using Colouring = std::array<double, 10>;

  PerPieceType<double> chances{};  // `none` is an empty point
  double is_foreign = 0;           // the chance that it is a disc that could be any piece, or another game's
  double is_black = 0;             // a logit
  Colouring colouring{};
  double clutter = 0;  // how uneven it is between the lines, in shares of full brightness
  bool is_upside_down = false;
  bool has_disc = false;  // as large as the pieces'
};

// The square of a grid that is looked at, and which way up.
struct PointView {
  Point centre;
  double side = 1;
  bool is_upside_down = false;
  int turns = 0;  // a piece that does not seem upright is tried at this many angles, evenly spaced
};

PointSighting sight_point(const Image& image, const Projection& place, const PointView& view);

}  // namespace chuhe
