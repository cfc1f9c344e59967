#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <type_traits>

namespace chuhe {

enum class Language : std::uint8_t { english, chinese };

// Words for a person, in both languages. The two are written side by side, so neither can be forgotten, and a library
// never needs to know which one the reader wants.
struct Phrase {
  std::string english;
  std::string chinese;

  const std::string& in(Language language) const { return language == Language::english ? english : chinese; }
  bool operator==(const Phrase&) const = default;
};

namespace detail {

template <class Argument>
using Worded = std::conditional_t<std::is_same_v<Argument, Phrase>, std::string, Argument>;

template <class Argument>
const Worded<Argument>& worded(const Argument& argument, Language language) {
  if constexpr (std::is_same_v<Argument, Phrase>) {
    return argument.in(language);
  } else {
    return argument;
  }
}

}  // namespace detail

// Formats both languages from the same arguments. An argument that is a Phrase gives each its own wording.
template <class... Arguments>
Phrase phrase(fmt::format_string<const detail::Worded<Arguments>&...> english,
              fmt::format_string<const detail::Worded<Arguments>&...> chinese, const Arguments&... arguments) {
  return {fmt::format(english, detail::worded(arguments, Language::english)...),
          fmt::format(chinese, detail::worded(arguments, Language::chinese)...)};
}

}  // namespace chuhe
