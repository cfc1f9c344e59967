#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace chuhe {

// Part of a protocol line.
using Words = std::span<const std::string_view>;

inline std::string joined(Words words) {
  std::string text;
  for (const std::string_view word : words) text.append(text.empty() ? "" : " ").append(word);
  return text;
}

// The index of `word`, or the size if it is not there.
inline std::size_t index_of(Words words, std::string_view word) {
  return static_cast<std::size_t>(std::find(words.begin(), words.end(), word) - words.begin());
}

inline Words words_after(Words words, std::size_t index) { return words.subspan(std::min(index + 1, words.size())); }

// GUIs and scripts send fractions, exponents and values far out of range, and each has an obvious meaning.
inline std::optional<std::int64_t> lenient_number(std::string_view word, std::int64_t least, std::int64_t most) {
  double value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc{} || end != word.data() + word.size() || value != value) return std::nullopt;
  return static_cast<std::int64_t>(std::clamp(value, static_cast<double>(least), static_cast<double>(most)));
}

}  // namespace chuhe
