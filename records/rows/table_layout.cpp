#include "records/rows/table_layout.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/position_text.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/rows/header.hpp"
#include "records/text/move_runs.hpp"
#include "records/text/position_line.hpp"
#include "records/text/prose.hpp"

namespace chuhe {
namespace {

// The rows at the start of a text, without the blank ones.
struct TableSample {
  std::vector<Cells> rows;
  std::vector<std::size_t> lines;  // how far ahead each starts, and then where the last ends
  std::size_t first_item = 0;      // the row that holds the line which gave the text away

  std::span<const Cells> from(std::size_t row) const { return std::span(rows).subspan(row); }
};

TableSample sample_of_table(LineReader& lines, std::size_t line, Delimiter delimiter) {
  TableSample sample;
  std::size_t ahead = 0;
  while (sample.rows.size() < sample.first_item + kRowsToJudgeBy && lines.peek(ahead) != nullptr) {
    auto [cells, length] = csv_row_at(lines, ahead, delimiter);
    if (!is_blank_row(cells)) {
      if (ahead <= line) sample.first_item = sample.rows.size();
      sample.rows.push_back(std::move(cells));
      sample.lines.push_back(ahead);
    }
    ahead += length;
  }
  sample.lines.push_back(ahead);
  return sample;
}

// Returns the first row after the header, and the header. One that names the position or the moves wins, even above
// damaged rows. Otherwise it is the row above the items if that reads as one, or the nearest that is as wide as they.
std::pair<std::size_t, Cells> header_in(const TableSample& sample) {
  const Cells& item = sample.rows[sample.first_item];
  for (std::size_t row = sample.first_item + 1; row-- > 0;) {
    const Cells& names = sample.rows[row];
    if (names_items(names) && std::none_of(names.begin(), names.end(), resembles_fen)) return {row + 1, names};
  }
  if (sample.first_item > 0 && reads_as_header(sample.rows[sample.first_item - 1]) &&
      sample.rows[sample.first_item - 1].size() >= item.size()) {
    return {sample.first_item, sample.rows[sample.first_item - 1]};
  }
  std::pair<std::size_t, Cells> header{sample.first_item, {}};
  for (std::size_t row = sample.first_item; row-- > 0;) {
    const Cells& names = sample.rows[row];
    if (names.size() != item.size()) continue;
    // A row with a number or half a FEN in it is a damaged item, and so is all that lies below one.
    const auto is_data = [](const std::string& cell) {
      return resembles_fen(cell) || parse_number<double>(trim(cell));
    };
    const auto blanks = std::count_if(names.begin(), names.end(), [](const auto& cell) { return trim(cell).empty(); });
    if (std::any_of(names.begin(), names.end(), is_data)) {
      header = {row, {}};
    } else if (header.second.empty() && std::ssize(names) - blanks > 1) {  // a title fills only one cell
      header = {row + 1, names};
    }
  }
  return header;
}

// With no header, a delimiter after a FEN may be only the punctuation of its line.
bool has_fen_as_cell(const Columns& columns, const Cells& row, Delimiter delimiter) {
  const std::size_t column = *columns.find(Role::position);
  if (column >= row.size() || !looks_like_position(row[column])) return false;
  if (std::count_if(row.begin(), row.end(), resembles_fen) > 2) return false;
  if (delimiter.mark == '|' || delimiter.mark == '\t') return true;
  const bool has_side = trim(row[column]).find(' ') != std::string::npos;
  if (column > 0) return has_side || columns.has(Role::side) || columns.has(Role::solution);
  return delimiter.mark == ',' && has_side && !starts_with_move(plain_form(row[1]));
}

// Unlike the lines of a program, one of which may list words such as "fen".
bool are_rows_of_table(const Columns& columns, std::span<const Cells> rows) {
  constexpr std::ptrdiff_t kTooFewToTell = 5;
  const auto fitting = std::count_if(rows.begin(), rows.end(), [&columns](const Cells& row) {
    return row.size() == columns.names().size() || resembles_fen(columns.cell(row, Role::position)) ||
           starts_like_moves(columns.moves_in(row));
  });
  return std::ssize(rows) <= kTooFewToTell || 2 * fitting >= std::ssize(rows);
}

// As in a list of openings, some of which are one move long.
bool names_each_row(const Columns& columns, std::span<const Cells> rows) {
  const auto column = columns.find_tag("Title") ? columns.find_tag("Title") : columns.find_tag("Opening");
  if (!column || columns.has(Role::number) || columns.has(Role::game)) return false;
  std::set<std::string_view> titles;
  return std::ranges::all_of(rows, [&](const Cells& row) {
    return *column < row.size() && titles.insert(row[*column]).second &&
           fit_usual_start(leading_moves(plain_form(columns.moves_in(row)), 1));
  });
}

// As in a list of first moves and replies, whose other columns tell its rows apart.
bool are_pairs_of_first_moves(const Columns& columns, std::span<const Cells> rows) {
  return columns.names().size() > 2 && std::ranges::all_of(rows, [&columns](const Cells& row) {
           return fit_usual_start(leading_moves(plain_form(columns.moves_in(row)), 2));
         });
}

bool has_a_game_a_row(const Columns& columns, std::span<const Cells> rows) {
  for (std::size_t column = 0; column < columns.names().size(); ++column) {
    const Role named = role_named(columns.names()[column]);
    if (columns.role(column) == Role::moves && (named == Role::moves || named == Role::continuation)) return true;
  }
  if (columns.has_header() && (columns.has(Role::red) || columns.has(Role::opponent))) return true;
  std::vector<std::u32string> moves;
  for (Cells row : rows) {
    columns.gather_moves(row);
    moves.push_back(plain_form(columns.moves_in(row)));
  }
  const auto is_title = [](const std::string& cell) { return is_title_of_moves(plain_form(cell)); };
  const bool has_titles = std::any_of(rows[0].begin(), rows[0].end(), is_title);
  return (has_titles || columns.find(Role::moves) > 0U) && line_games(moves, has_titles) != LineGames::one;
}

std::optional<TableLayout> table_with(LineReader& lines, std::size_t line, Delimiter delimiter) {
  bool has_delimiter = false;
  for (std::size_t ahead = 0; ahead <= line; ++ahead) {
    const std::string& text = *lines.peek(ahead);
    has_delimiter |=
        (delimiter.wide_form.empty() ? text.find(delimiter.mark) : text.find(delimiter.wide_form)) != text.npos;
  }
  const TableSample sample = has_delimiter ? sample_of_table(lines, line, delimiter) : TableSample{};
  if (sample.rows.empty()) return std::nullopt;
  const auto [first_row, names] = header_in(sample);
  const Cells& item = sample.rows[sample.first_item];
  const bool is_named = names_items(names);
  if (!is_named && item.size() < 2) return std::nullopt;
  const bool may_be_prose = !delimiter.wide_form.empty() && delimiter.mark != '|';
  if (may_be_prose && !reads_as_header(names)) return std::nullopt;

  auto rows = sample.from(std::max(first_row, sample.first_item));
  const auto is_next_header = [&header = names](const Cells& row) { return is_other_header(row, header); };
  if (const auto end = std::ranges::find_if(rows, is_next_header); end != rows.begin()) rows = {rows.begin(), end};
  TableLayout layout{delimiter, sample.lines[first_row], Columns(names, rows)};
  const Columns& columns = layout.columns;
  if (!are_rows_of_table(columns, rows)) return std::nullopt;
  if (columns.has(Role::position)) {
    const bool is_in_first_item = looks_like_position(columns.cell(item, Role::position));
    const bool is_table = is_named || (names.empty() ? has_fen_as_cell(columns, item, delimiter) : is_in_first_item);
    return is_table ? std::optional(std::move(layout)) : std::nullopt;
  }
  if (!columns.has(Role::moves) || rows.empty()) return std::nullopt;
  layout.has_a_move_a_row = has_a_move_a_row(columns, rows);
  const bool is_table = layout.has_a_move_a_row ? columns.has(Role::game) || is_named || columns.has_moves_by_side()
                                                : has_a_game_a_row(columns, rows);
  return is_table ? std::optional(std::move(layout)) : std::nullopt;
}

}  // namespace

bool has_a_move_a_row(const Columns& columns, std::span<const Cells> rows) {
  std::size_t most_moves = 0;
  std::set<std::string_view> games;
  for (const Cells& row : rows) {
    most_moves = std::max(most_moves, leading_moves(plain_form(columns.moves_in(row)), 3).size());
    games.insert(columns.cell(row, Role::game));
  }
  if (!columns.has_header() || rows.size() < 2 || most_moves == 0 || most_moves > 2) return false;
  if (names_each_row(columns, rows)) return false;
  if (columns.has_moves_by_side() && !are_pairs_of_first_moves(columns, rows)) return true;
  return most_moves == 1 || columns.has(Role::number) || (columns.has(Role::game) && games.size() < rows.size());
}

std::optional<TableLayout> find_table(LineReader& lines, std::size_t line) {
  constexpr std::array<Delimiter, 7> kDelimiters{{{'\t'}, {'|'}, {','}, {';'}, {'|', "｜"}, {',', "，"}, {';', "；"}}};
  std::optional<TableLayout> headless;
  for (const Delimiter delimiter : kDelimiters) {
    auto layout = table_with(lines, line, delimiter);
    if (layout && layout->columns.has_header()) return layout;
    if (!headless) headless = std::move(layout);
  }
  return headless;
}

}  // namespace chuhe
