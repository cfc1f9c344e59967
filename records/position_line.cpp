#include "records/position_line.hpp"

#include "core/notation/move_list.hpp"
#include "core/position_text.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {

bool holds_a_move(std::u32string_view plain) {
  for (std::size_t at = 0; at < plain.size(); ++at) {
    const bool may_start = at == 0 || plain[at] >= 0x80 || plain[at - 1] == ' ' || plain[at - 1] == '.';
    if (may_start && !is_digit(plain[at]) && scan_move(plain.substr(at))) return true;
  }
  return false;
}

std::string position_text_of(const std::string& line) {
  const std::u32string plain = plain_form(line);
  const std::size_t start = plain.find_first_not_of(U" ,\"");
  if (start == std::u32string::npos || plain[start] == '#' || plain[start] == ';' || plain.substr(start, 2) == U"//") {
    return {};
  }
  const std::size_t first = start + move_number_length(plain.substr(start));
  return to_utf8(plain.substr(first, plain.find(U" #", first) - first));
}

Result<Game> parse_labelled_position(const std::string& text) {
  auto whole = parse_position(text);
  const std::u32string plain = to_utf32(text);
  const std::size_t slash = plain.find('/');
  if (whole || slash == std::u32string::npos || holds_a_move(plain)) return whole;
  const std::size_t start = plain.find_last_of(U" :,)、", slash) + 1;
  const auto end = std::find_if(plain.begin() + static_cast<std::ptrdiff_t>(slash), plain.end(),
                                [](char32_t symbol) { return symbol == ',' || symbol >= 0x80; });
  // A label that names a side may be saying whose turn it is, so the FEN must say so itself.
  const std::string fen = to_utf8(std::u32string(plain.begin() + static_cast<std::ptrdiff_t>(start), end));
  auto unlabelled = trim(fen).find(' ') != std::string_view::npos ? parse_position(fen) : whole;
  return unlabelled ? unlabelled : whole;
}

}  // namespace chuhe
