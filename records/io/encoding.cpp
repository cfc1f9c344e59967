#include "records/io/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <stdexcept>

#include "core/notation/written_move.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

UConverter* open_converter(Encoding encoding) {
  constexpr KeyedArray<Encoding, const char*, 6> kNames{"UTF-8",   "UTF-16LE",    "UTF-16BE",
                                                        "GB18030", "windows-950", "windows-1252"};
  UErrorCode status = U_ZERO_ERROR;
  UConverter* converter = ucnv_open(kNames[encoding], &status);
  if (converter == nullptr) throw std::runtime_error(std::string("ICU has no converter for ") + kNames[encoding]);
  return converter;
}

struct Reading {
  int moves = 0;
  int faults = 0;
  int characters = 0;  // beyond ASCII
};

Reading read_as(Encoding encoding, std::string_view sample) {
  const std::string utf8 = Decoder(encoding).decode(sample, false);
  const std::u32string text = to_utf32(utf8);
  const std::u32string plain = plain_form(utf8);
  Reading reading;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] < 0x80) continue;
    const bool is_private_use = text[at] >= 0xE000 && text[at] <= 0xF8FF;
    ++(text[at] == U'\uFFFD' || is_private_use ? reading.faults : reading.characters);
    reading.moves += scan_move(std::u32string_view(plain).substr(at)) ? 1 : 0;
  }
  return reading;
}

// Common in Big5, while the simplified characters of GBK never have one.
bool has_low_second_byte(std::string_view sample) {
  for (std::size_t at = 0; at + 1 < sample.size(); ++at) {
    if (static_cast<unsigned char>(sample[at]) >= 0x80 && static_cast<unsigned char>(sample[++at]) < 0x80) return true;
  }
  return false;
}

// Accented letters and curly quotes stand alone or in pairs inside words, while Chinese comes in longer runs.
bool looks_western(std::string_view sample) {
  const auto is_high = [](unsigned char byte) { return byte >= 0x80; };
  const auto is_mark = [](unsigned char byte) { return byte >= 0x80 && byte <= 0xA0; };
  const auto is_accented = [](unsigned char byte) { return byte >= 0xC0; };
  for (const auto* run = sample.begin(); (run = std::find_if(run, sample.end(), is_high)) != sample.end();) {
    const auto* end = std::find_if_not(run, sample.end(), is_high);
    const bool is_in_word = (run != sample.begin() && is_letter(run[-1])) || (end != sample.end() && is_letter(*end));
    const auto fits = [&](char byte) {
      return is_mark(byte) || (is_accented(byte) && is_in_word) ||
             (end == run + 1 && (is_accented(byte) || !is_in_word));
    };
    if (end - run > 2 || !std::all_of(run, end, fits)) return false;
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
  const Reading utf8 = read_as(Encoding::utf8, sample);
  // A stray byte must not turn a whole UTF-8 file into something else.
  if (utf8.faults * 8 <= utf8.characters && utf8.characters > 0) return Encoding::utf8;
  const Reading gbk = read_as(Encoding::gbk, sample);
  const Reading big5 = read_as(Encoding::big5, sample);
  if (utf8.moves > std::max(gbk.moves, big5.moves)) return Encoding::utf8;
  if (gbk.moves != big5.moves) return gbk.moves > big5.moves ? Encoding::gbk : Encoding::big5;
  if (gbk.moves == 0 && looks_western(sample)) return Encoding::western;
  return big5.faults == 0 && has_low_second_byte(sample) ? Encoding::big5 : Encoding::gbk;
}

std::string decoded(std::string_view bytes, Encoding encoding) {
  return bytes.empty() ? std::string() : Decoder(encoding).decode(bytes, true);
}

std::string to_gbk(std::string_view utf8) {
  const auto units = icu::UnicodeString::fromUTF8(utf8);
  std::string bytes(4 * utf8.size() + 1, '\0');
  bytes.resize(units.extract(0, units.length(), bytes.data(), bytes.size(), "GB18030"));
  return bytes;
}

Decoder::Decoder(Encoding encoding) : converter_(open_converter(encoding), ucnv_close) {}

std::string Decoder::decode(std::string_view bytes, bool is_last) {
  constexpr std::size_t kHeldBack = 8;  // room for a character that began in the previous piece
  std::u16string units(bytes.size() + kHeldBack, u'\0');
  char16_t* end = units.data();
  const char* source = bytes.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUnicode(converter_.get(), &end, end + units.size(), &source, source + bytes.size(), nullptr,
                 static_cast<UBool>(is_last), &status);
  std::string text;
  icu::UnicodeString(0, units.data(), static_cast<std::int32_t>(end - units.data())).toUTF8String(text);
  return text;
}

}  // namespace chuhe
