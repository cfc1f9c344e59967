#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/board.hpp"
#include "core/text/names.hpp"

namespace chuhe {

struct DiagramStyle {
  std::optional<Script> script{};  // none for the letters of a FEN
  int first_rank = 0;
  bool is_flipped = false;  // Black at the bottom
  Move last_move{};
  // Lets a terminal colour the pieces.
  std::function<std::string(std::string, Side)> paint{};
};

// The board as lines of text. Every point is two columns wide, as a Chinese character is, and the
// rest is ASCII, whose width no terminal disputes.
std::string draw_board(const Board& board, const DiagramStyle& style = {});

}  // namespace chuhe
