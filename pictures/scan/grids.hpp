#pragma once

#include "pictures/image.hpp"
#include "pictures/scan/projection.hpp"
#include "tables/square.hpp"

namespace chuhe {

// Where a board may be in a picture.
struct FoundGrid {
  Projection place;  // of a column from 0 to 8 and a row from 0 to 9; a board that lies on its side is turned
  double score;      // about the share of a board's lines that show, less those that a board does not have
  bool has_river_and_palaces;
  double extra_river = 0;    // how much wider than one step it is
  bool is_of_cells = false;  // the pieces stand between its lines, as in chess

  Point on_grid(int column, int row) const { return {1.0 * column, row + (row > 4 ? extra_river : 0)}; }
  // As if Red were at the bottom.
  Point on_grid(Square square) const { return on_grid(square.file(), 9 - square.rank()); }

  std::array<Point, 4> corners() const {
    return {place({0, 0}), place({8, 0}), place(on_grid(8, 9)), place(on_grid(0, 9))};
  }
  Point centre() const { return place({4, 4.5}); }
  double step() const { return place.step_at({4, 4}); }
};

// The likeliest first. Most boards have lines that are darker or lighter than their ground.
std::vector<FoundGrid> find_grids_by_lines(const Image& image);
// A few are chequered, or have lines that differ only in hue.
std::vector<FoundGrid> find_grids_by_edges(const Image& image);

}  // namespace chuhe
