#include "engines/outside/offered_option.hpp"

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "engines/protocol/options.hpp"

namespace chuhe {

OfferedOption::OfferedOption(Words words) : name_(OptionChange(words.first(index_of(words, "type"))).name) {
  for (const std::string_view word : words_after(words, index_of(words, "type"))) description_.emplace_back(word);
}

std::string OfferedOption::description() const {
  return joined(std::vector<std::string_view>(description_.begin(), description_.end()));
}

bool OfferedOption::accepts(std::string_view value) const {
  const std::string text = ascii_lower(description()) + " ";
  const std::string lower = ascii_lower(value);
  if (text.starts_with("check ")) return lower == "true" || lower == "false" || lower == "on" || lower == "off";
  if (text.starts_with("combo ")) return text.find(" var " + lower + " ") != std::string::npos;
  if (!text.starts_with("spin ")) return true;
  const auto words = split_words(text);
  const auto number = parse_number<std::int64_t>(value);
  const auto limit = [&](std::string_view keyword) {
    const Words rest = words_after(words, index_of(words, keyword));
    return parse_number<std::int64_t>(rest.empty() ? "" : rest.front()).value_or(*number);
  };
  return number && *number >= limit("min") && *number <= limit("max");
}

}  // namespace chuhe
