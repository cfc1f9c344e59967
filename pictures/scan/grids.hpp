#pragma once

#include "pictures/image.hpp"
#include "pictures/scan/perspective.hpp"

namespace chuhe {

// Where a board may be in a picture.
struct FoundGrid {
  Perspective place;  // of a column from 0 to 8 and a row from 0 to 9; a board that lies on its side is turned
  double score;       // about the share of a board's lines that show, less those that a board does not have
  bool has_river_and_palaces;
  double extra_river = 0;  // how much wider than one step it is

  Point on_grid(int column, int row) const { return {1.0 * column, row + (row > 4 ? extra_river : 0)}; }

  std::array<Point, 4> corners() const {
    return {place({0, 0}), place({8, 0}), place(on_grid(8, 9)), place(on_grid(0, 9))};
  }
  Point centre() const { return place({4, 4.5}); }
  double step() const { return place.step_at({4, 4}); }
};

// The likeliest first.
std::vector<FoundGrid> find_grids(const Image& image);

}  // namespace chuhe
