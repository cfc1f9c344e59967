#include "core/diagram.hpp"

#include "core/text/unicode.hpp"
#include "tables/geometry.hpp"

namespace chuhe {
namespace {

// With the blanks on both sides: four columns.
std::string draw_point(const Board& board, Square square, const DiagramStyle& style) {
  const Piece piece = board.at(square);
  if (style.last_move && square == style.last_move.from()) return " *  ";
  if (!piece) return palace(square.half()).contains(square) ? " +  " : " .  ";
  const std::string name = style.script ? to_utf8(std::u32string{chinese_character(piece, *style.script)})
                                        : std::string{fen_letter(piece), ' '};
  if (style.last_move && square == style.last_move.to()) {
    return ">" + (style.paint ? style.paint(name, piece.side()) : name) + "<";
  }
  if (style.paint) return " " + style.paint(name, piece.side()) + " ";
  // Both sides' chariots, horses and cannons have the same character.
  return style.script && piece.side() == Side::black ? "[" + name + "]" : " " + name + " ";
}

}  // namespace

std::string draw_board(const Board& board, const DiagramStyle& style) {
  std::string text;
  const auto add_line = [&text](std::string line) { text += line.erase(line.find_last_not_of(' ') + 1) + '\n'; };
  const auto turned = [&style](int index, int count) { return style.is_flipped ? count - 1 - index : index; };
  const auto add_labels = [&](std::u32string_view labels, std::string_view gap) {
    std::string line = "    ";
    for (int column = 0; column < kFileCount; ++column) {
      line += to_utf8(labels.substr(turned(column, kFileCount), 1)).append(gap);
    }
    add_line(line);
  };
  const PerSide<std::u32string_view> numbers{U"九八七六五四三二一", U"１２３４５６７８９"};
  if (style.script) add_labels(numbers[style.is_flipped ? Side::red : Side::black], "  ");
  for (int row = kRankCount - 1; row >= 0; --row) {
    const int rank = turned(row, kRankCount);
    std::string line = fmt::format("{:2} ", rank + style.first_rank);
    for (int column = 0; column < kFileCount; ++column) {
      line += draw_point(board, {File{turned(column, kFileCount)}, Rank{rank}}, style);
    }
    add_line(line);
    if (row != kRankCount / 2) continue;
    add_line(!style.script ? "    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"
                           : fmt::format("    ~~~~~ 楚 河 ~~~~~~~~~~ {} 界 ~~~~~",
                                         style.script == Script::simplified ? "汉" : "漢"));
  }
  if (style.script) add_labels(numbers[style.is_flipped ? Side::black : Side::red], "  ");
  add_labels(U"abcdefghi", "   ");
  return text;
}

}  // namespace chuhe
