#include "core/text/printable.hpp"

#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

// Unicode's category Cc, and its property Bidi_Control, which could make a line read backwards.
bool steers_display(char32_t code) {
  const auto is_within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
  return code < 0x20 || is_within(0x7F, 0x9F) || code == 0x061C || is_within(0x200E, 0x200F) ||
         is_within(0x202A, 0x202E) || is_within(0x2066, 0x2069);
}

}  // namespace

std::string printable(std::string_view text) {
  std::u32string characters = to_utf32(text);
  for (char32_t& character : characters) {
    if (steers_display(character)) character = character == '\t' ? U' ' : U'\uFFFD';
  }
  return to_utf8(characters);
}

std::string printable_lines(std::string_view text) {
  std::string safe;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
    safe += printable(text.substr(0, end)) + '\n';
  }
  return safe + printable(text);
}

}  // namespace chuhe
