#pragma once

// Some programs draw their pieces small, or beside the points. A piece's round edge shows where it is.

#include <optional>

#include "pictures/image.hpp"
#include "pictures/scan/projection.hpp"

namespace chuhe {

// Measured on the grid, in its steps.
struct FoundDisc {
  Point centre;
  double radius;
  double roundness;  // about the share of its edge that shows

  // Lines and the neighbours' edges can make a fainter one by chance.
  bool is_clear() const { return roundness > 0.68; }
};

// The clearest within about a quarter of a step of a point.
std::optional<FoundDisc> find_disc(const Image& image, const Projection& place, Point point);

}  // namespace chuhe
