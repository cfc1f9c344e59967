#pragma once

#include <string>
#include <vector>

#include "core/board.hpp"
#include "pictures/draw/drawing.hpp"

namespace chuhe {

enum class BoardStyle : std::uint8_t { colour, print };
inline constexpr std::array kBoardStyles{BoardStyle::colour, BoardStyle::print};
constexpr std::string_view keyword_of(BoardStyle style) { return style == BoardStyle::colour ? "colour" : "print"; }

enum class PieceFaces : std::uint8_t { chinese, traditional, pictures };
inline constexpr std::array kPieceFaces{PieceFaces::chinese, PieceFaces::traditional, PieceFaces::pictures};
constexpr std::string_view keyword_of(PieceFaces faces) {
  return KeyedArray<PieceFaces, std::string_view, kPieceFaces.size()>{"chinese", "traditional", "pictures"}[faces];
}

struct BoardLook {
  BoardStyle style = BoardStyle::colour;
  PieceFaces faces = PieceFaces::chinese;
  Side bottom = Side::red;
  bool has_numbers = true;  // of the files
};

struct BoardNotes {
  Move last_move{};
  std::vector<Move> arrows{};
  std::vector<Square> marks{};
  std::string caption{};
  bool has_one_caption_line = false;  // however long or short the caption is, so that the height is always the same
};

// A step of the grid is 100 of these units.
inline constexpr int kDrawnBoardWidth = 940;

Drawing board_drawing(const Board& board, const BoardLook& look = {}, const BoardNotes& notes = {});

}  // namespace chuhe
