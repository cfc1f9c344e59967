#pragma once

#include "records/io/line_reader.hpp"
#include "records/rows/columns.hpp"

namespace chuhe {

// How a text is a table of games, positions or single moves.
struct TableLayout {
  char delimiter;
  std::size_t first_row;  // how many lines ahead it lies
  Columns columns;
  bool has_a_move_a_row = false;
};

// Whether a row among the items heads another table, whose columns are not those of `names`.
bool is_other_header(const Cells& row, const Cells& names);
bool repeats_header(const Cells& row, const Cells& names);

// `line` is how far ahead the first line with a position, a move or a tag lies.
std::optional<TableLayout> find_table(LineReader& lines, std::size_t line);

}  // namespace chuhe
