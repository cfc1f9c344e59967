#pragma once

#include "records/io/line_reader.hpp"
#include "records/rows/columns.hpp"
#include "records/rows/csv.hpp"

namespace chuhe {

inline constexpr std::size_t kRowsToJudgeBy = 20;

// How a text is a table of games, positions or single moves.
struct TableLayout {
  Delimiter delimiter;
  std::size_t first_row;  // how many lines ahead it lies
  Columns columns;
  bool has_a_move_a_row = false;
};

bool has_a_move_a_row(const Columns& columns, std::span<const Cells> rows);

// `line` is how far ahead the first line with a position, a move or a tag lies.
std::optional<TableLayout> find_table(LineReader& lines, std::size_t line);

}  // namespace chuhe
