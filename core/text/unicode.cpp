#include "core/text/unicode.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>

namespace chuhe {

void decode_into(std::u32string& text, std::string_view utf8) {
  text.resize(utf8.size());
  char32_t* end = text.data();
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(utf8.data());
  for (std::size_t at = 0; at < utf8.size();) {
    UChar32 character = 0;
    U8_NEXT_OR_FFFD(bytes, at, utf8.size(), character);
    *end++ = static_cast<char32_t>(character);
  }
  text.resize(end - text.data());
}

std::u32string to_utf32(std::string_view utf8) {
  std::u32string text;
  decode_into(text, utf8);
  return text;
}

std::string to_utf8(std::u32string_view text) {
  std::size_t length = 0;
  for (const char32_t character : text) length += U8_LENGTH(character);
  std::string utf8(length, '\0');
  length = 0;
  for (char* bytes = utf8.data(); const char32_t character : text) {
    if (U8_LENGTH(character) > 0) U8_APPEND_UNSAFE(bytes, length, character);
  }
  return utf8;
}

char32_t plain_form(char32_t character) {
  if (character < 0x80) return character >= '\t' && character <= '\r' ? U' ' : character;
  if (character >= U'！' && character <= U'～') return character - U'！' + U'!';
  if (character >= U'一' && character <= U'鿿') return character;
  if (character == U'−') return '-';
  switch (u_charType(static_cast<UChar32>(character))) {
    case U_SPACE_SEPARATOR:
    case U_LINE_SEPARATOR:
    case U_PARAGRAPH_SEPARATOR:
    case U_FORMAT_CHAR: return ' ';
    case U_DASH_PUNCTUATION: return '-';
    case U_INITIAL_PUNCTUATION:
    case U_FINAL_PUNCTUATION: return '"';
    default: return character;
  }
}

std::u32string plain_form(std::string_view utf8) {
  std::u32string text = to_utf32(utf8);
  for (char32_t& character : text) character = plain_form(character);
  return text;
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) byte = static_cast<char>(ascii_lower(static_cast<char32_t>(byte)));
  return lower;
}

bool same_letters(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char32_t x, char32_t y) { return ascii_lower(x) == ascii_lower(y); });
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n\f\v";
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kMostCharacters = 40;
  const std::u32string start = to_utf32(text.substr(0, U8_MAX_LENGTH * (kMostCharacters + 1)));
  return start.size() <= kMostCharacters ? to_utf8(start) : to_utf8(start.substr(0, kMostCharacters)) + "…";
}

}  // namespace chuhe
