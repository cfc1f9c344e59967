#include "records/rows/heading_row.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "records/record.hpp"
#include "records/text/field_names.hpp"
#include "records/text/move_runs.hpp"
#include "records/text/prose.hpp"

namespace chuhe {
namespace {

std::vector<Heading> labels_and_values(const Cells& cells) {
  std::vector<Heading> headings;
  for (std::size_t label = 0; label + 1 < cells.size(); label += 2) {
    const Heading heading = heading_named(bare_name(cells[label]));
    if (role_named(cells[label + 1]) != Role::other) return {};  // it is a header
    headings.push_back({heading.name, cells[label + 1], heading.is_known});
  }
  return headings;
}

// What a program puts above a table.
bool is_file_mark(std::string_view cell) {
  return cell.starts_with('#') || cell.starts_with("```") || cell.starts_with("sep=");
}

}  // namespace

std::vector<Heading> headings_in_row(const Cells& row) {
  Cells filled;
  std::string line;
  for (const std::string& cell : row) {
    if (trim(cell).empty()) continue;
    filled.emplace_back(trim(cell));
    line.append(line.empty() ? "" : "  ").append(filled.back());
  }
  if (filled.empty() || is_file_mark(line) || std::ranges::any_of(filled, starts_like_moves)) return {};
  const std::u32string plain = plain_form(line);
  if (const auto result = standard_result(line)) return {{"Result", std::string(*result), true}};
  const bool are_pairs = filled.size() % 2 == 0 && plain_form(filled[0]).find(':') >= to_utf32(filled[0]).size() - 1;
  for (const auto& headings :
       {scan_magazine_heading(plain), are_pairs ? labels_and_values(filled) : scan_headings(to_utf32(line), plain)}) {
    if (std::ranges::any_of(headings, &Heading::is_known)) return headings;
  }
  if (filled.size() > 1 || !is_title_of_moves(plain)) return {};
  return {{"Title", line, is_game_title(plain)}};
}

}  // namespace chuhe
