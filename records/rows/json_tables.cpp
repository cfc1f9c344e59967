#include "records/rows/json_tables.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "records/rows/header.hpp"
#include "records/rows/json_row.hpp"
#include "records/rows/row.hpp"
#include "records/rows/table_layout.hpp"
#include "records/text/move_runs.hpp"

namespace chuhe {
namespace {

Cells keys_of(const Json& object) {
  Cells keys;
  for (const auto& field : object.items()) keys.push_back(field.key());
  return keys;
}

std::deque<Record> games_of(MoveRows& rows) {
  std::deque<Record> games;
  while (auto game = rows.next()) games.push_back(std::move(*game));
  return games;
}

bool are_parallel(const Json& object) {
  const auto is_like_first = [&first = object.front()](const Json& column) {
    return column.type() == first.type() && column.size() == first.size() &&
           (column.is_array() || keys_of(column) == keys_of(first));
  };
  return object.front().is_structured() && std::all_of(object.begin(), object.end(), is_like_first);
}

// Unlike one game's moves, perhaps beside a list of their times.
bool are_separate_games(const Columns& columns, std::span<const Cells> rows) {
  if (columns.has(Role::red) || columns.has(Role::result) || columns.has(Role::opponent)) return true;
  std::vector<std::u32string> lines;
  for (const Cells& row : rows) lines.push_back(plain_form(columns.moves_in(row)));
  return line_games(lines, columns.find_tag("Title") || columns.find_tag("id")) != LineGames::one;
}

}  // namespace

std::deque<Record> records_of_columns(const Json& object, int line) {
  if (object.empty() || !are_parallel(object)) return {};
  const Cells names = keys_of(object);
  if (!names_items(names) && role_named(names[0]) != Role::moves) return {};
  std::vector<Cells> rows(object.front().size());
  for (const auto& column : object.items()) {
    for (std::size_t row = 0; const Json& value : column.value()) {
      rows[row++].push_back(cell_of_field(column.key(), value));
    }
  }
  const auto sample = std::span(rows).first(std::min(rows.size(), kRowsToJudgeBy));
  const Columns columns(names, sample);
  if (!columns.has(Role::position)) {
    if (!columns.has(Role::moves)) return {};
    if ((columns.has(Role::game) || columns.has(Role::number)) && has_a_move_a_row(columns, sample)) {
      MoveRows moves(columns);
      for (const Cells& row : rows) moves.add(row, line);
      return games_of(moves);
    }
    if (!are_separate_games(columns, sample)) return {};
  }
  std::deque<Record> records;
  for (const Cells& row : rows) records.push_back(record_of_row(columns, row, line));
  return records;
}

bool ListsUnderHeader::take_header(const Json& list, const std::string& key) {
  if (!std::all_of(list.begin(), list.end(), std::mem_fn(&Json::is_primitive))) return false;
  Cells names;
  for (const Json& name : list) names.push_back(cell_of_field("", name));
  if (!list.front().is_string() || !reads_as_header(names)) return false;
  if (!key.empty() && key != "columns" && !names_items(names)) return false;  // "players": ["red", "black"]
  header_ = std::move(names);
  return true;
}

std::optional<Record> ListsUnderHeader::record_of(const Json& list, int line) const {
  if (list.size() != header_.size()) return std::nullopt;
  Cells row;
  for (const Json& value : list) row.push_back(cell_of_field(header_[row.size()], value));
  const Columns columns(header_, {&row, 1});
  return columns.holds_items() ? std::optional(record_of_row(columns, row, line)) : std::nullopt;
}

bool MoveObjects::add(const Json& object, int line) {
  if (std::any_of(object.begin(), object.end(), std::mem_fn(&Json::is_structured))) return false;
  if (!rows_) names_ = keys_of(object);
  const auto names_a_move = [](const std::string& name) { return role_named(name) == Role::move; };
  const auto is_missing = [&object](const std::string& name) { return !object.contains(name); };
  if (std::ranges::all_of(names_, [&](const std::string& name) { return !names_a_move(name) || is_missing(name); })) {
    return false;
  }
  Cells row;
  for (const std::string& name : names_) row.push_back(cell_of_field(name, object.value(name, Json())));
  if (!rows_) {
    Columns columns(names_, {&row, 1});
    const bool is_one_move = leading_moves(plain_form(columns.moves_in(row)), 2).size() == 1;
    if (!is_one_move || columns.has(Role::position) || !(columns.has(Role::game) || columns.has(Role::number))) {
      return false;
    }
    rows_.emplace(std::move(columns));
  }
  rows_->add(row, line);
  return true;
}

std::deque<Record> MoveObjects::take_games() {
  auto rows = std::exchange(rows_, std::nullopt);
  return rows ? games_of(*rows) : std::deque<Record>();
}

}  // namespace chuhe
