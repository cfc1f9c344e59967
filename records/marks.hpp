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
  const auto* found = std::find(kMarkSymbols.begin(), kMarkSymbols.end(), text);
  return found == kMarkSymbols.end() ? 0 : static_cast<std::uint8_t>(found - kMarkSymbols.begin());
}

inline std::string mark_text(std::uint8_t mark) {
  return mark < kMarkSymbols.size() ? std::string(kMarkSymbols[mark]) : fmt::format("${}", mark);
}

// Formats with no place for a mark get it as the first line of the comment.
inline std::string as_one_comment(const Remark& remark) {
  Remark joined{mark_text(remark.mark)};
  joined.add_comment(remark.comment);
  return joined.comment;
}

}  // namespace chuhe
