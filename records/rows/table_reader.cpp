#include "records/rows/table_reader.hpp"

#include "core/text/unicode.hpp"
#include "records/rows/csv.hpp"
#include "records/rows/move_rows.hpp"
#include "records/rows/row.hpp"
#include "records/text/position_line.hpp"
#include "records/text/prose.hpp"

namespace chuhe {
namespace {

bool is_item_row(const Cells& cells, const Columns& columns) {
  if (is_blank_row(cells)) return false;
  // Joined files repeat their header.
  const auto is_name = [](const std::string& cell, const std::string& name) { return trim(cell) == name; };
  if (std::equal(cells.begin(), cells.end(), columns.names().begin(), columns.names().end(), is_name)) return false;
  if (cells.size() > 1) return !cells[0].starts_with('#') || cells.size() >= columns.names().size();
  return !cells[0].starts_with('#') && (resembles_fen(cells[0]) || holds_a_move(plain_form(cells[0])));  // or a title
}

// With its line's number.
std::optional<std::pair<Cells, int>> next_item_row(LineReader& lines, const TableLayout& layout) {
  while (lines.peek() != nullptr) {
    const int line = lines.line_number();
    auto [cells, length] = csv_row_at(lines, 0, layout.delimiter);
    for (std::size_t passed = 0; passed < length; ++passed) lines.advance();
    if (!is_item_row(cells, layout.columns)) continue;
    layout.columns.gather_moves(cells);
    return std::pair{std::move(cells), line};
  }
  return std::nullopt;
}

}  // namespace

RecordSource read_table(LineReader& lines, TableLayout layout) {
  for (std::size_t skipped = 0; skipped < layout.first_row; ++skipped) lines.advance();
  if (layout.has_a_move_a_row) {
    auto games = std::make_shared<MoveRows>(layout.columns);
    while (const auto row = next_item_row(lines, layout)) {
      if (!games->add(row->first, row->second)) break;
    }
    return [games] { return games->next(); };
  }
  return [&lines, layout = std::move(layout)]() -> std::optional<Record> {
    const auto row = next_item_row(lines, layout);
    if (!row) return std::nullopt;
    return record_of_row(layout.columns, row->first, row->second);
  };
}

}  // namespace chuhe
