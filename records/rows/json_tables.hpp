#pragma once

// JSON in which no value is an item by itself, since it is laid out as a table.

#include <deque>

#include "records/rows/move_rows.hpp"
#include "records/text/json_lines.hpp"

namespace chuhe {

// Each field is a column: {"red": ["Ann", "Cai"], "moves": […]}, or with the rows as keys, as pandas writes by default.
// Empty if the object is not that.
std::deque<Record> records_of_columns(const Json& object, int line);

// Lists that are rows, after one that is their header: [["red", "moves"], ["Ann", "h2e2"]], or pandas' "split".
class ListsUnderHeader {
 public:
  // False if the list is no header. `key` is the one that it stands under, if any.
  bool take_header(const Json& list, const std::string& key);
  // Nothing if the list is no row of the last header.
  std::optional<Record> record_of(const Json& list, int line) const;

 private:
  Cells header_;
};

// Objects that hold one move each: {"game": 1, "ply": 1, "move": "h2e2"}.
class MoveObjects {
 public:
  // False if the object is not one, or does not name its move as those before it do.
  bool add(const Json& object, int line);
  bool is_empty() const { return !rows_; }
  std::deque<Record> take_games();

 private:
  Cells names_;
  std::optional<MoveRows> rows_;
};

}  // namespace chuhe
