#include "core/diagram.hpp"

#include "core/text/unicode.hpp"
#include "tables/geometry.hpp"

namespace chuhe {
namespace {

// With the blanks on both sides: four columns.
std::string draw_point(const Board& board, Square square, const DiagramStyle& style) {
  const Piece piece = board.at(square);
  if (!piece) return palace(square.half()).contains(square) ? " +  " : " .  ";
  const std::string name = style.script ? to_utf8(std::u32string{chinese_character(piece, *style.script)})
                                        : std::string{fen_letter(piece), ' '};
  if (style.paint) return " " + style.paint(name, piece.side()) + " ";
  // Both sides' chariots, horses and cannons have the same character.
  return style.script && piece.side() == Side::black ? "[" + name + "]" : " " + name + " ";
}

}  // namespace

std::string draw_board(const Board& board, const DiagramStyle& style) {
  std::string text;
  const auto add_line = [&text](std::string line) { text += line.erase(line.find_last_not_of(' ') + 1) + '\n'; };
  if (style.script) add_line("    １  ２  ３  ４  ５  ６  ７  ８  ９");
  for (int rank = kRankCount - 1; rank >= 0; --rank) {
    std::string line = fmt::format("{:2} ", rank + style.first_rank);
    for (int file = 0; file < kFileCount; ++file) line += draw_point(board, {File{file}, Rank{rank}}, style);
    add_line(line);
    if (rank != kRankCount / 2) continue;
    add_line(!style.script ? "    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"
                           : fmt::format("    ~~~~~ 楚 河 ~~~~~~~~~~ {} 界 ~~~~~",
                                         style.script == Script::simplified ? "汉" : "漢"));
  }
  if (style.script) add_line("    九  八  七  六  五  四  三  二  一");
  add_line("    a   b   c   d   e   f   g   h   i");
  return text;
}

}  // namespace chuhe
