#include "core/text/unicode.hpp"

#include <algorithm>
#include <span>

#include "core/text/unicode_tables.hpp"

namespace chuhe {
namespace {

bool is_among(std::span<const unicode_tables::Range> ranges, char32_t character) {
  const auto found = std::partition_point(ranges.begin(), ranges.end(),
                                          [character](const auto& range) { return range.last < character; });
  return found != ranges.end() && found->first <= character;
}

// For a `lead` that is not ASCII, with `at` just past it. A broken sequence ends before the first byte that cannot
// belong to it.
char32_t decode_sequence(unsigned char lead, std::string_view utf8, std::size_t& at) {
  if (lead < 0xC2 || lead > 0xF4) return U'\uFFFD';
  const int followers = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  // The second byte rules out overlong forms, surrogates, and all beyond U+10FFFF.
  unsigned lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  unsigned highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  char32_t character = lead & (0x3FU >> followers);
  for (int count = 0; count < followers; ++count, ++at) {
    const unsigned byte = at < utf8.size() ? static_cast<unsigned char>(utf8[at]) : 0;
    if (byte < lowest || byte > highest) return U'\uFFFD';
    character = character << 6U | (byte & 0x3FU);
    lowest = 0x80;
    highest = 0xBF;
  }
  return character;
}

// 0 for a number that is no character.
int utf8_length(char32_t character) {
  if (character < 0x800) return character < 0x80 ? 1 : 2;
  if (character < 0x10000) return character >= 0xD800 && character <= 0xDFFF ? 0 : 3;
  return character <= 0x10FFFF ? 4 : 0;
}

}  // namespace

void decode_into(std::u32string& text, std::string_view utf8) {
  text.resize(utf8.size());
  char32_t* end = text.data();
  for (std::size_t at = 0; at < utf8.size();) {
    const auto lead = static_cast<unsigned char>(utf8[at++]);
    *end++ = lead < 0x80 ? lead : decode_sequence(lead, utf8, at);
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
  for (const char32_t character : text) length += utf8_length(character);
  std::string utf8(length, '\0');
  for (char* bytes = utf8.data(); const char32_t character : text) {
    const int followers = utf8_length(character) - 1;
    if (followers == 0) *bytes++ = static_cast<char>(character);
    if (followers <= 0) continue;
    *bytes++ = static_cast<char>(0xFF80U >> followers | character >> (6 * followers));
    for (int left = followers - 1; left >= 0; --left) {
      *bytes++ = static_cast<char>(0x80U | (character >> (6 * left) & 0x3FU));
    }
  }
  return utf8;
}

char32_t plain_form(char32_t character) {
  if (character < 0x80) return character >= '\t' && character <= '\r' ? U' ' : character;
  if (character >= U'！' && character <= U'～') return character - U'！' + U'!';
  if (character >= U'一' && character <= U'鿿') return character;
  if (character == U'−') return '-';
  if (is_among(unicode_tables::kBlanks, character)) return ' ';
  if (is_among(unicode_tables::kDashes, character)) return '-';
  return is_among(unicode_tables::kQuotes, character) ? U'"' : character;
}

std::u32string plain_form(std::string_view utf8) {
  std::u32string text = to_utf32(utf8);
  for (char32_t& character : text) character = plain_form(character);
  return text;
}

std::u32string fold_case(std::u32string_view text) {
  const std::span foldings(unicode_tables::kFoldings);
  std::u32string folded;
  for (const char32_t character : text) {
    const auto found = std::partition_point(foldings.begin(), foldings.end(),
                                            [character](const auto& each) { return each.from < character; });
    if (found != foldings.end() && found->from == character) {
      folded += found->to;
    } else {
      folded += character;
    }
  }
  return folded;
}

int columns_of(char32_t character) {
  if (character < 0x80) return 1;
  if (is_among(unicode_tables::kWithoutWidth, character)) return 0;
  return is_among(unicode_tables::kWide, character) ? 2 : 1;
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
  const std::u32string start = to_utf32(text.substr(0, sizeof(char32_t) * (kMostCharacters + 1)));
  return start.size() <= kMostCharacters ? to_utf8(start) : to_utf8(start.substr(0, kMostCharacters)) + "…";
}

}  // namespace chuhe
