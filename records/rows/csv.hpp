#pragma once

#include "records/io/line_reader.hpp"
#include "records/rows/columns.hpp"

namespace chuhe {

struct CsvRow {
  Cells cells;
  std::size_t lines;  // that it takes up
};

// The row that starts `ahead` lines on, which must be there. A quote that is never closed spoils only its own line.
CsvRow csv_row_at(LineReader& lines, std::size_t ahead, char delimiter);

// Also true of the rule under a Markdown table's header.
bool is_blank_row(const Cells& cells);

}  // namespace chuhe
