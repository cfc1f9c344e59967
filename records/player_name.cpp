#include "records/player_name.hpp"

#include <unicode/translit.h>

#include <memory>

#include "core/text/unicode.hpp"

namespace chuhe {

std::string name_key(std::string_view name) {
  thread_local const std::unique_ptr<icu::Transliterator> kToSimplified = [] {
    UErrorCode status = U_ZERO_ERROR;
    return std::unique_ptr<icu::Transliterator>(
        icu::Transliterator::createInstance("Traditional-Simplified", UTRANS_FORWARD, status));
  }();
  std::u32string plain = plain_form(name);
  std::erase(plain, ' ');
  auto text = icu::UnicodeString::fromUTF8(to_utf8(plain)).foldCase();
  if (kToSimplified) kToSimplified->transliterate(text);
  std::string key;
  text.toUTF8String(key);
  return key.find_first_not_of("?-*") == std::string::npos || key == "未知" ? "" : key;
}

}  // namespace chuhe
