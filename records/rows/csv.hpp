#pragma once

#include "records/io/line_reader.hpp"
#include "records/rows/cells.hpp"

namespace chuhe {

struct Delimiter {
  char mark;
  std::string_view wide_form = {};  // as a Chinese keyboard types it, if that parts cells too

  // 0 if the text does not start with it.
  std::size_t length_at(std::string_view text) const {
    return text.starts_with(mark) ? 1 : text.starts_with(wide_form) ? wide_form.size() : 0;
  }
};

struct CsvRow {
  Cells cells;
  std::size_t lines;  // that it takes up
};

// The row that starts `ahead` lines on, which must be there. A quote that is never closed spoils only its own line.
CsvRow csv_row_at(LineReader& lines, std::size_t ahead, Delimiter delimiter);

// Also true of the rule under a Markdown table's header.
bool is_blank_row(const Cells& cells);

}  // namespace chuhe
