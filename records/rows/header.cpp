#include "records/rows/header.hpp"

#include <algorithm>
#include <array>

#include "core/text/unicode.hpp"
#include "records/text/field_names.hpp"

namespace chuhe {
namespace {

std::ptrdiff_t usual_names_in(const Cells& row) {
  return std::ranges::count_if(row, [](const std::string& cell) { return role_named(cell) != Role::other; });
}

}  // namespace

bool names_items(const Cells& row) {
  return row.size() > 1 && std::any_of(row.begin(), row.end(), [](const std::string& cell) {
           const Role role = role_named(cell);
           return role == Role::position || role == Role::moves || role == Role::move || role == Role::continuation;
         });
}

bool reads_as_header(const Cells& row) {
  constexpr std::array<std::string_view, 3> kCounting{"1", "2", "3"};
  if (std::ranges::any_of(row, is_item_cell)) return false;
  if (names_items(row) || usual_names_in(row) > 1) return true;
  const auto is_named = [](const auto& cell, std::string_view name) { return bare_name(cell) == name; };
  return std::search(row.begin(), row.end(), kCounting.begin(), kCounting.end(), is_named) != row.end();
}

bool repeats_header(const Cells& row, const Cells& names) {
  return std::ranges::equal(row, names,
                            [](const std::string& cell, const std::string& name) { return trim(cell) == trim(name); });
}

bool is_other_header(const Cells& row, const Cells& names) {
  if (std::ranges::any_of(row, is_item_cell) || repeats_header(row, names)) return false;
  return names_items(row) || usual_names_in(row) > 2;
}

}  // namespace chuhe
