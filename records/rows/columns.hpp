#pragma once

// What the columns of a table, or the fields of a JSON object, are for.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tables/piece.hpp"

namespace chuhe {

using Cells = std::vector<std::string>;

enum class Role : std::uint8_t {
  other,
  position,
  side,
  moves,
  move,  // the same, unless there is a position: beside one, it is only a note on it
  solution,
  red,
  black,
  result,
  game,    // which game a row belongs to
  number,  // of a row's move
};

// By the usual names, in English and Chinese, whatever their case and punctuation.
Role role_named(std::string_view name);
// The PGN tag that a column's name stands for, or else the name itself.
std::string tag_named(std::string_view name);

// Whose moves a column such as `red_move` or 黑方着法 holds.
std::optional<Side> side_of_moves_named(std::string_view name);

std::optional<Side> side_named(std::string_view cell);
// Whether a cell starts with a move, or is a whole PGN game.
bool starts_like_moves(std::string_view cell);
// Whether a cell looks like a position or like moves.
bool is_item_cell(std::string_view cell);

class Columns {
 public:
  // A column goes by its name if the sample bears that out. A position or moves that no name gives away are found by
  // their content. `names` is empty for a table with no header.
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
  void check_names(std::span<const Cells> sample);
  void find_position(std::span<const Cells> sample);
  void find_moves(std::span<const Cells> sample);
  void find_sides_and_repeats();
  void name_by_content(std::span<const Cells> sample);

  Cells names_;
  bool has_header_;
  std::vector<Role> roles_;
  std::optional<std::size_t> red_moves_;
  std::optional<std::size_t> black_moves_;
  std::vector<std::size_t> repeats_;  // columns with the same name as one that holds the items
};

}  // namespace chuhe
