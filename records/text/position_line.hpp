#pragma once

// The lines of a list of positions.

#include <optional>
#include <string>
#include <string_view>

namespace chuhe {

// The line without its number ("12. ") or a remark. Empty if that is all it has.
std::string position_text_of(const std::string& line);

// In text that has been through plain_form().
struct FenSpan {
  std::size_t start;
  std::size_t end;
};
// A FEN's fields, without whatever stands before and after them.
std::optional<FenSpan> find_fen(std::u32string_view plain);

// Whether a line has the rows of a FEN, and so is a damaged position rather than a title.
bool resembles_fen(std::string_view line);

}  // namespace chuhe
