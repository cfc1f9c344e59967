#pragma once

// A keyword is what programs and flags call a value of an enum. Each enum has one keyword_of() and one list of values.

#include <iterator>
#include <optional>
#include <string>
#include <string_view>

namespace chuhe {

template <class Values>
std::optional<std::iter_value_t<Values>> from_keyword(const Values& values, std::string_view keyword) {
  for (const auto value : values) {
    if (keyword_of(value) == keyword) return value;
  }
  return std::nullopt;
}

std::string keywords_of(const auto& values, std::string_view separator) {
  std::string text;
  for (const auto value : values) text.append(text.empty() ? "" : separator).append(keyword_of(value));
  return text;
}

}  // namespace chuhe
