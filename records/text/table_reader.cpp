// CSV and TSV with a column of FENs. The other columns become each position's tags.

#include <algorithm>

#include "core/position_text.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/text/position_line.hpp"
#include "records/text/prose.hpp"
#include "records/text/text_formats.hpp"

namespace chuhe {
namespace {

using Cells = std::vector<std::string>;

// Adds a line's cells, going on with the last one if `is_quoted`. Returns whether the line ends inside quotes.
bool split_row(std::string_view line, char delimiter, Cells& cells, bool is_quoted = false) {
  if (is_quoted) cells.back() += '\n';
  if (!is_quoted) cells.emplace_back();
  bool has_text = !trim(cells.back()).empty();
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool is_doubled_quote = is_quoted && line.substr(at, 2) == "\"\"";
    if (line[at] == '"' && !is_doubled_quote && (is_quoted || !has_text)) {
      is_quoted = !is_quoted;
    } else if (line[at] == delimiter && !is_quoted) {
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

// The row `ahead` lines on, and how many lines it takes. A quote that is never closed spoils only its own line.
std::pair<Cells, std::size_t> row_at(LineReader& lines, std::size_t ahead, char delimiter) {
  constexpr std::size_t kMostLines = 100;
  Cells cells;
  bool is_open = split_row(*lines.peek(ahead), delimiter, cells);
  const Cells first_line = is_open ? cells : Cells{};
  std::size_t length = 1;
  for (; is_open && length < kMostLines && lines.peek(ahead + length) != nullptr; ++length) {
    if (find_fen(plain_form(*lines.peek(ahead + length))) && find_fen(plain_form(*lines.peek(ahead)))) break;
    is_open = split_row(*lines.peek(ahead + length), delimiter, cells, true);
  }
  return is_open ? std::pair{first_line, std::size_t{1}} : std::pair{std::move(cells), length};
}

bool is_blank_row(const Cells& cells) {
  return std::all_of(cells.begin(), cells.end(), [](const std::string& cell) { return trim(cell).empty(); });
}

bool names_fen_column(const std::string& name) {
  const std::string plain = ascii_lower(trim(to_utf8(plain_form(name))));
  return plain == "fen" || plain == "position" || plain == "局面" || plain == "fen串";
}

std::optional<TableLayout> table_with(LineReader& lines, std::size_t line, char delimiter) {
  const Cells row = row_at(lines, line, delimiter).first;
  const auto fen = std::find_if(row.begin(), row.end(), looks_like_position);
  if (row.size() < 2) return std::nullopt;
  // A header that names the column wins, even above damaged rows. Otherwise it is the nearest line that fits.
  std::optional<TableLayout> layout;
  std::size_t first_row = line;
  for (std::size_t ahead = line; ahead-- > 0;) {
    Cells names = row_at(lines, ahead, delimiter).first;
    const auto named = std::find_if(names.begin(), names.end(), names_fen_column);
    if (named != names.end() && names.size() > 1) {
      return TableLayout{delimiter, ahead + 1, static_cast<std::size_t>(named - names.begin()), std::move(names)};
    }
    if (fen == row.end() || names.size() != row.size() || is_blank_row(names)) continue;
    // A line with a number or half a FEN in it is a damaged row, and so is all that lies below one.
    const auto is_data = [](const std::string& cell) {
      return resembles_fen(cell) || parse_number<double>(trim(cell));
    };
    if (std::any_of(names.begin(), names.end(), is_data)) {
      layout.reset();
      first_row = ahead;
    } else if (!trim(names[fen - row.begin()]).empty() && (!layout || ahead + 2 == layout->first_row)) {
      layout = {delimiter, ahead + 1, static_cast<std::size_t>(fen - row.begin()), std::move(names)};
    }
  }
  if (layout || fen == row.end() || delimiter == ';') return layout;
  // With no header, a FEN that moves or its own fields follow is no cell.
  const bool has_fields = fen->find(' ') != std::string::npos || delimiter == '\t';
  const bool is_followed =
      fen + 1 != row.end() &&
      (starts_with_move(plain_form(fen[1])) ||
       (fen->find(' ') == std::string::npos && trim(fen[1]).find_first_of("wrb") == 0 && trim(fen[1]).size() == 1));
  if (!has_fields || (is_followed && (delimiter == ',' || fen->find(' ') == std::string::npos))) return std::nullopt;
  return TableLayout{delimiter, first_row, static_cast<std::size_t>(fen - row.begin()), {}};
}

Record record_of_row(const Cells& cells, const TableLayout& layout, int line) {
  const bool has_fen = layout.fen_column < cells.size() && !trim(cells[layout.fen_column]).empty();
  Record record = position_record(has_fen ? parse_position(cells[layout.fen_column])
                                          : phrase("column {} should hold a FEN, but is empty",
                                                   "第 {} 列应为 FEN，却是空的", layout.fen_column + 1),
                                  line);
  for (std::size_t column = 0; column < std::min(std::max(cells.size(), layout.names.size()), Tags::kMost); ++column) {
    const std::string value = column < cells.size() ? cells[column] : "";
    std::string name(column < layout.names.size() ? trim(layout.names[column]) : "");
    if (column == layout.fen_column || (name.empty() && trim(value).empty())) continue;
    if (name.empty() || record.tags.find(name)) name = fmt::format("{}{}", name.empty() ? "column" : name, column + 1);
    record.tags.add(name, std::string(trim(value)));
  }
  if (cells.size() > Tags::kMost) {
    record.warnings.push_back(
        {line, phrase("columns after the first {} were left out", "第 {} 列之后的内容没有读入", Tags::kMost), true});
  }
  record.is_table_row = true;
  return record;
}

}  // namespace

std::optional<TableLayout> find_table(LineReader& lines, std::size_t line) {
  for (const char delimiter : {'\t', ',', ';'}) {
    if (auto layout = table_with(lines, line, delimiter); layout && !layout->names.empty()) return layout;
  }
  auto layout = table_with(lines, line, '\t');
  return layout ? layout : table_with(lines, line, ',');
}

RecordSource read_table(LineReader& lines, TableLayout layout) {
  for (std::size_t skipped = 0; skipped < layout.first_row; ++skipped) lines.advance();
  return [&lines, layout = std::move(layout)]() -> std::optional<Record> {
    while (lines.peek() != nullptr) {
      const int line = lines.line_number();
      const auto [cells, length] = row_at(lines, 0, layout.delimiter);
      for (std::size_t passed = 0; passed < length; ++passed) lines.advance();
      const bool is_remark =
          cells.front().starts_with('#') && cells.size() <= std::max<std::size_t>(layout.fen_column, 1);
      // Joined files repeat their header.
      if (!is_blank_row(cells) && !is_remark && cells != layout.names) return record_of_row(cells, layout, line);
    }
    return std::nullopt;
  };
}

}  // namespace chuhe
