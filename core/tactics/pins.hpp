#pragma once

#include <vector>

#include "core/board.hpp"

namespace chuhe {

struct Pin {
  Square pinner;
  Square pinned;
  Square behind;  // the king, or the piece that would be threatened

  bool operator==(const Pin&) const = default;
};

// The board with nothing on `point`, which must not hold a king.
Board without_piece(const Board& board, Square point);

// `side`'s major pieces whose lifting would expose its king, or another of them to a chariot's or a cannon's threat.
std::vector<Pin> pins_on(const Board& board, Side side);

}  // namespace chuhe
