#pragma once

// From a picture to the pieces on the board in it.

#include <optional>
#include <string_view>

#include "core/position.hpp"
#include "pictures/image.hpp"
#include "pictures/point.hpp"

namespace chuhe {

struct ScannedBoard {
  PerSquare<Piece> pieces;
  std::vector<Square> doubtful;
  Side bottom;
  std::array<Point, 4> corners;  // of a0, i0, i9 and a9, in pixels
  int other_boards;              // that were noticed

  // A picture does not say whose move it is. If nobody else does, it is Red's, unless Black is in check.
  Setup setup(std::optional<Side> to_move) const;
};

// A picture that shows no whole board is refused.
Result<ScannedBoard> scan_image(Image image);
Result<ScannedBoard> scan_picture(std::string_view file);

// For a reader who should look at them; empty if there are none.
std::optional<Phrase> describe_doubts(const ScannedBoard& board);

}  // namespace chuhe
