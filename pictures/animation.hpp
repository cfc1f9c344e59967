#pragma once

#include "core/game.hpp"
#include "core/notation/write_move.hpp"
#include "pictures/draw/board_drawing.hpp"
#include "platform/signals.hpp"

namespace chuhe {

struct AnimationPlan {
  static constexpr int kMostPlies = 1000;
  static constexpr int kMostWidth = kDrawnBoardWidth;

  BoardLook look{};
  Notation notation = Notation::chinese;
  std::string title{};  // under the first frame, where the others have their move
  int width = kDrawnBoardWidth / 2;
  int milliseconds = 1000;  // for each move
};

// A GIF with a frame for the start and for each move. A game of more than kMostPlies is refused.
Result<std::string> animate(const Game& game, const AnimationPlan& plan, const Signals& signals = {});

}  // namespace chuhe
