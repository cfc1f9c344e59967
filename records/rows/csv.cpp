#include "records/rows/csv.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "records/text/position_line.hpp"

namespace chuhe {
namespace {

// Adds a line's cells, going on with the last one if `is_quoted`. Returns whether the line ends inside quotes.
bool split_row(std::string_view line, Delimiter delimiter, Cells& cells, bool is_quoted = false) {
  if (is_quoted) cells.back() += '\n';
  if (!is_quoted) cells.emplace_back();
  bool has_text = !trim(cells.back()).empty();
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool is_doubled_quote = is_quoted && line.substr(at, 2) == "\"\"";
    if (line[at] == '"' && !is_doubled_quote && (is_quoted || !has_text)) {
      is_quoted = !is_quoted;
    } else if (const std::size_t length = delimiter.length_at(line.substr(at)); length > 0 && !is_quoted) {
      at += length - 1;
      cells.emplace_back();
      has_text = false;
    } else {
      has_text = has_text || !trim(line.substr(at, 1)).empty();
      cells.back() += line[at];
      at += is_doubled_quote ? 1 : 0;
    }
  }
  return is_quoted;
}

// For a line that starts inside quotes: a quote that text follows opens a cell of another row, and closes none.
bool opens_another_cell(std::string_view line, Delimiter delimiter) {
  std::size_t quote = line.find('"');
  while (quote != line.npos && line.substr(quote, 2) == "\"\"") quote = line.find('"', quote + 2);
  if (quote == line.npos || (quote > 0 && line[quote - 1] != delimiter.mark)) return false;
  const std::size_t after = line.find_first_not_of(' ', quote + 1);
  return after != line.npos && delimiter.length_at(line.substr(after)) == 0;
}

CsvRow written_row_at(LineReader& lines, std::size_t ahead, Delimiter delimiter) {
  constexpr std::size_t kMostLines = 1000;
  Cells cells;
  bool is_open = split_row(*lines.peek(ahead), delimiter, cells);
  if (!is_open) return {std::move(cells), 1};
  const Cells first_line = cells;
  const bool has_fen = find_fen(plain_form(*lines.peek(ahead))).has_value();
  std::size_t length = 1;
  for (; is_open && length < kMostLines && lines.peek(ahead + length) != nullptr; ++length) {
    const std::string& line = *lines.peek(ahead + length);
    if (has_fen && !line.starts_with('[') && find_fen(plain_form(line))) break;  // that is the next row
    if (opens_another_cell(line, delimiter)) break;
    is_open = split_row(line, delimiter, cells, true);
  }
  return is_open ? CsvRow{first_line, 1} : CsvRow{std::move(cells), length};
}

}  // namespace

CsvRow csv_row_at(LineReader& lines, std::size_t ahead, Delimiter delimiter) {
  CsvRow row = written_row_at(lines, ahead, delimiter);
  for (std::string& cell : row.cells) {
    if (cell == "NaN" || cell == "#N/A") cell.clear();  // as pandas and Excel write a missing value
  }
  return row;
}

bool is_blank_row(const Cells& cells) {
  return std::all_of(cells.begin(), cells.end(),
                     [](const std::string& cell) { return cell.find_first_not_of(" \t-:") == std::string::npos; });
}

}  // namespace chuhe
