#include "records/rows/columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/notation/move_list.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/rows/column_roles.hpp"
#include "records/text/move_runs.hpp"

namespace chuhe {
namespace {

// Each side's cell holds one move, or all that the side made.
std::string in_turn(std::string_view red, std::string_view black) {
  if (leading_moves(plain_form(red), 2).size() < 2) return fmt::format("{} {}", red, black);
  const auto reds = split_words(red, " ,;\n");
  const auto blacks = split_words(black, " ,;\n");
  std::string moves;
  for (std::size_t ply = 0; ply < std::max(2 * reds.size() - 1, 2 * blacks.size()); ++ply) {
    const auto& own = ply % 2 == 0 ? reds : blacks;
    // A gap must stop the game, or the next move might be played by the wrong side.
    moves.append(ply / 2 < own.size() ? own[ply / 2] : "missing") += ' ';
  }
  return moves;
}

}  // namespace

Columns::Columns(Cells names, std::span<const Cells> sample) : has_header_(!names.empty()) {
  ColumnRoles found = roles_of_columns(std::move(names), sample);
  names_ = std::move(found.names);
  roles_ = std::move(found.roles);
  std::set<std::string> names_of_items;
  for (std::size_t index = 0; has_header_ && index < roles_.size(); ++index) {
    const std::string name = bare_name(names_[index]);
    if (roles_[index] == Role::other && !name.empty() && names_of_items.contains(name)) repeats_.push_back(index);
    if (roles_[index] == Role::position || roles_[index] == Role::moves) names_of_items.insert(name);
    if (roles_[index] != Role::moves) continue;
    const Role named = role_named(names_[index]);
    const auto side = side_of_moves_named(name);
    if (named == Role::red || side == Side::red) red_moves_ = index;
    if (named == Role::black || side == Side::black) black_moves_ = index;
  }
}

std::optional<std::size_t> Columns::find(Role role) const {
  const auto found = std::find(roles_.begin(), roles_.end(), role);
  return found == roles_.end() ? std::nullopt : std::optional<std::size_t>(found - roles_.begin());
}

std::optional<std::size_t> Columns::find_tag(std::string_view tag) const {
  const auto found = std::ranges::find(names_, tag, tag_named);
  return found == names_.end() ? std::nullopt : std::optional<std::size_t>(found - names_.begin());
}

std::string_view Columns::cell(const Cells& row, Role role) const {
  const auto column = find(role);
  return column && *column < row.size() ? trim(row[*column]) : "";
}

std::optional<std::size_t> Columns::second_item_in(const Cells& row) const {
  const auto found = std::find_if(repeats_.begin(), repeats_.end(), [&row](std::size_t column) {
    return column < row.size() && is_item_cell(row[column]);
  });
  return found == repeats_.end() ? std::nullopt : std::optional(*found);
}

std::string_view Columns::moves_of(Side side, const Cells& row) const {
  const auto column = side == Side::red ? red_moves_ : black_moves_;
  return has_moves_by_side() && *column < row.size() ? trim(row[*column]) : "";
}

std::string Columns::moves_in(const Cells& row) const {
  if (has_moves_by_side()) return std::string(trim(in_turn(moves_of(Side::red, row), moves_of(Side::black, row))));
  std::string moves;
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (role(column) == Role::moves) moves.append(row[column]) += ' ';
  }
  return std::string(trim(moves));
}

void Columns::gather_moves(Cells& row) const {
  const auto column = has(Role::moves) ? find(Role::moves) : find(Role::solution);
  if (!column || *column >= row.size()) return;
  const std::size_t spare = has_header_ ? row.size() - std::min(row.size(), names_.size()) : row.size();
  std::size_t end = *column + 1;
  // What is garbled goes with them, to be reported there.
  const auto continues = [&](std::size_t at) {
    const auto rest = std::span(row).subspan(at, std::min<std::size_t>(row.size() - at, 2));
    return std::any_of(rest.begin(), rest.end(), is_move_cell) || resembles_move(plain_form(trim(row[at])));
  };
  for (; end < row.size() && end - *column <= spare && continues(end); ++end) row[*column] += ' ' + row[end];
  row.erase(row.begin() + *column + 1, row.begin() + end);
}

}  // namespace chuhe
