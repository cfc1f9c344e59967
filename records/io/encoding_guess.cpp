#include "records/io/encoding_guess.hpp"

#include <unicode/utf8.h>

#include <algorithm>

#include "core/notation/written_move.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

bool is_beyond_ascii(unsigned char byte) { return byte >= 0x80; }

// A stray byte must not turn a whole UTF-8 file into something else. Only the form counts: a U+FFFD that an earlier
// program wrote is good UTF-8.
bool is_mostly_utf8(std::string_view sample) {
  constexpr int kCharactersForEachFault = 8;
  int characters = 0;
  int faults = 0;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(sample.data());
  for (std::size_t at = 0; at < sample.size();) {
    UChar32 character = 0;
    U8_NEXT(bytes, at, sample.size(), character);
    characters += character >= 0x80 ? 1 : 0;
    faults += character < 0 && at < sample.size() ? 1 : 0;  // the sample may end inside a character
  }
  return characters > 0 && faults * kCharactersForEachFault <= characters;
}

struct Reading {
  int moves = 0;
  bool has_faults = false;
};

Reading read_as(Encoding encoding, std::string_view sample) {
  const std::u32string text = plain_form(Decoder(encoding).decode(sample, false));
  Reading reading;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] < 0x80) continue;
    const bool is_private_use = text[at] >= 0xE000 && text[at] <= 0xF8FF;
    reading.has_faults |= text[at] == U'\uFFFD' || is_private_use;
    reading.moves += scan_move(std::u32string_view(text).substr(at)) ? 1 : 0;
  }
  return reading;
}

std::optional<Encoding> by_form_or_moves(std::string_view sample) {
  if (is_mostly_utf8(sample)) return Encoding::utf8;
  const int gbk = read_as(Encoding::gbk, sample).moves;
  const int big5 = read_as(Encoding::big5, sample).moves;
  if (read_as(Encoding::utf8, sample).moves > std::max(gbk, big5)) return Encoding::utf8;
  if (gbk != big5) return gbk > big5 ? Encoding::gbk : Encoding::big5;
  return std::nullopt;
}

// A second byte in ASCII's range is common in Big5, while the simplified characters of GBK never have one.
Encoding by_second_bytes(std::string_view sample) {
  for (std::size_t at = 0; at + 1 < sample.size(); ++at) {
    if (!is_beyond_ascii(sample[at]) || is_beyond_ascii(sample[++at])) continue;
    return read_as(Encoding::big5, sample).has_faults ? Encoding::gbk : Encoding::big5;
  }
  return Encoding::gbk;
}

// Whether Windows-1252 would put this run of bytes beyond ASCII inside a word, or outside any.
bool is_western_run(std::string_view run, bool is_in_word) {
  const auto is_punctuation = [](unsigned char byte) { return byte <= 0xA0; };
  const auto is_accented_letter = [](unsigned char byte) { return byte >= 0xC0; };
  const auto is_sign = [&](char byte) { return !is_punctuation(byte) && !is_accented_letter(byte); };  // such as ½
  if (run.size() == 1) return !(is_in_word && is_sign(run[0]));
  return run.size() == 2 && std::ranges::none_of(run, is_sign) &&
         (is_in_word || std::ranges::all_of(run, is_punctuation));
}

// Accented letters and curly quotes stand alone or in pairs, while Chinese comes in longer runs.
bool looks_western(std::string_view sample) {
  for (const auto* run = sample.begin(); (run = std::find_if(run, sample.end(), is_beyond_ascii)) != sample.end();) {
    const auto* end = std::find_if_not(run, sample.end(), is_beyond_ascii);
    const bool is_in_word = (run != sample.begin() && is_letter(run[-1])) || (end != sample.end() && is_letter(*end));
    if (!is_western_run({run, end}, is_in_word)) return false;
    run = end;
  }
  return true;
}

}  // namespace

std::optional<Encoding> declared_encoding(std::string_view start) {
  if (start.starts_with(kByteOrderMark)) return Encoding::utf8;
  if (start.starts_with("\xFF\xFE")) return Encoding::utf16le;
  if (start.starts_with("\xFE\xFF")) return Encoding::utf16be;
  if (start.size() < 4 || start[0] == start[1] || (start[0] == 0) != (start[2] == 0) ||
      (start[1] == 0) != (start[3] == 0)) {
    return std::nullopt;
  }
  if (start[1] == 0) return Encoding::utf16le;
  return start[0] == 0 ? std::optional(Encoding::utf16be) : std::nullopt;
}

Encoding guess_encoding(std::string_view sample) {
  if (const auto encoding = by_form_or_moves(sample)) return *encoding;
  return looks_western(sample) ? Encoding::western : by_second_bytes(sample);
}

Encoding guess_chinese_encoding(std::string_view sample) {
  const auto encoding = by_form_or_moves(sample);
  return encoding ? *encoding : by_second_bytes(sample);
}

}  // namespace chuhe
