#include "records/io/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <stdexcept>

#include "tables/keyed_array.hpp"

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

}  // namespace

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
