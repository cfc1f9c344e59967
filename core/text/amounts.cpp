#include "core/text/amounts.hpp"

#include <cmath>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace chuhe {
namespace {

// A number followed by one of the units, in multiples of the unit whose name is empty.
std::optional<double> amount(std::string_view typed, std::initializer_list<std::pair<std::string_view, double>> units) {
  std::string text = ascii_lower(to_utf8(plain_form(typed)));
  std::erase_if(text, [](char byte) { return byte == '_' || byte == ' '; });
  // A comma separates thousands only if three digits follow; "1,5" is left to be refused.
  for (std::size_t comma = text.rfind(','); comma != std::string::npos && comma > 0;
       comma = text.rfind(',', comma - 1)) {
    if (std::min(text.find_first_not_of("0123456789", comma + 1), text.size()) - comma > 3) text.erase(comma, 1);
  }
  for (const auto& [unit, size] : units) {
    const auto number = text.ends_with(unit)
                            ? parse_number<double>(std::string_view(text).substr(0, text.size() - unit.size()))
                            : std::nullopt;
    if (number) return *number * size;
  }
  return std::nullopt;
}

}  // namespace

std::optional<double> parse_amount(std::string_view text) {
  return amount(text, {{"", 1}, {"k", 1e3}, {"万", 1e4}, {"m", 1e6}});
}

std::optional<std::chrono::milliseconds> parse_duration(std::string_view text) {
  constexpr double kLongest = 1e7;
  const auto seconds =
      amount(text, {{"", 1}, {"s", 1}, {"秒", 1}, {"ms", 1e-3}, {"m", 60}, {"min", 60}, {"分钟", 60}, {"h", 3600}});
  if (!seconds || !(*seconds >= 0 && *seconds <= kLongest)) return std::nullopt;
  return std::chrono::milliseconds(std::llround(*seconds * 1000));
}

}  // namespace chuhe
