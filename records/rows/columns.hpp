#pragma once

// Picks a row's cells by what their columns are for. A JSON object's fields count as columns.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "records/rows/cells.hpp"
#include "records/text/field_names.hpp"

namespace chuhe {

class Columns {
 public:
  // `names` is empty for a table with no header.
  Columns(Cells names, std::span<const Cells> sample);

  bool has_header() const { return has_header_; }
  const Cells& names() const { return names_; }
  Role role(std::size_t column) const { return column < roles_.size() ? roles_[column] : Role::other; }
  std::optional<std::size_t> find(Role role) const;
  bool has(Role role) const { return find(role).has_value(); }
  // The first column that stands for a PGN tag.
  std::optional<std::size_t> find_tag(std::string_view tag) const;
  bool has_moves_by_side() const { return red_moves_ && black_moves_; }
  bool holds_items() const { return has(Role::position) || has(Role::moves); }

  // Empty if the row has no such cell.
  std::string_view cell(const Cells& row, Role role) const;
  // Empty unless each side has its own column of moves.
  std::string_view moves_of(Side side, const Cells& row) const;
  // Of all the columns that hold moves.
  std::string moves_in(const Cells& row) const;
  // Joins moves that unquoted delimiters have spread over several cells.
  void gather_moves(Cells& row) const;
  // Where two tables stand side by side, a column of the second in which the row has a position or moves.
  std::optional<std::size_t> second_item_in(const Cells& row) const;

 private:
  Cells names_;
  bool has_header_;
  std::vector<Role> roles_;
  std::optional<std::size_t> red_moves_;
  std::optional<std::size_t> black_moves_;
  std::vector<std::size_t> repeats_;  // columns with the same name as one that holds the items
};

}  // namespace chuhe
