#pragma once

#include <string>
#include <string_view>

namespace chuhe {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// Bytes that are not UTF-8 become U+FFFD.
std::u32string to_utf32(std::string_view utf8);
void decode_into(std::u32string& text, std::string_view utf8);  // the same, reusing memory
std::string to_utf8(std::u32string_view text);

// The plain character that a Chinese keyboard, a word processor or a web page has dressed up: full-width forms, the
// many kinds of space and dash, curly quotes. Invisible marks become spaces.
char32_t plain_form(char32_t character);
std::u32string plain_form(std::string_view utf8);

// Texts that differ only in case, in any script, come out the same.
std::u32string fold_case(std::u32string_view text);
// On a terminal: 0, 1 or 2.
int columns_of(char32_t character);

std::string ascii_lower(std::string_view text);
// Equal but for the case of ASCII letters.
bool same_letters(std::string_view a, std::string_view b);
std::string_view trim(std::string_view text);

// The start of a user's text, short enough to quote in a message.
std::string excerpt(std::string_view text);

constexpr bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }
constexpr char32_t ascii_lower(char32_t character) {
  return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}
constexpr bool is_letter(char32_t character) { return ascii_lower(character) >= 'a' && ascii_lower(character) <= 'z'; }

}  // namespace chuhe
