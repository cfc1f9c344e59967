#pragma once

// The marks that annotators put after a move.

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text/words.hpp"
#include "records/tree.hpp"

namespace chuhe {

inline constexpr std::array<std::string_view, 7> kMarkSymbols{"", "!", "?", "!!", "??", "!?", "?!"};

// Of "?!" or "$6". It is 0 for anything else.
inline std::uint8_t parse_mark(std::string_view text) {
  if (text.starts_with('$')) return parse_number<std::uint8_t>(text.substr(1)).value_or(0);
  const auto found = std::find(kMarkSymbols.begin(), kMarkSymbols.end(), text);
  return found == kMarkSymbols.end() ? 0 : static_cast<std::uint8_t>(found - kMarkSymbols.begin());
}

inline std::string mark_text(std::uint8_t mark) {
  return mark < kMarkSymbols.size() ? std::string(kMarkSymbols[mark]) : fmt::format("${}", mark);
}

// "$0" is PGN's way to say that there is no mark.
inline bool is_mark_line(std::string_view line) { return parse_mark(line) != 0 || line == "$0"; }

// Formats with no place for a mark get it as the first line of the comment.
inline std::string as_one_comment(const Remark& remark) {
  const bool might_mislead = is_mark_line(std::string_view(remark.comment).substr(0, remark.comment.find('\n')));
  Remark joined{remark.mark == 0 && might_mislead ? "$0" : mark_text(remark.mark)};
  joined.add_comment(remark.comment);
  return joined.comment;
}

}  // namespace chuhe
