#pragma once

#include "pictures/image.hpp"
#include "pictures/scan/perspective.hpp"
#include "tables/piece.hpp"

namespace chuhe {

// What one point of a picture looks like, before the rules or the other points are asked.
struct Sighting {
  // Its darkest colour, its lightest, that just round its character, and whether that is upside down.
  using Colouring = std::array<double, 10>;

  PerPieceType<double> chances{};  // `none` is an empty point
  double is_foreign = 0;           // the chance that it is a disc that could be any piece, or another game's
  double is_black = 0;             // a logit
  Colouring colouring{};
};

// A piece is tried at `turns` angles, evenly spaced, if it does not seem to be upright.
Sighting sight_point(const Image& image, const Perspective& place, Point point, int turns);

}  // namespace chuhe
