#include "cli/output/display_text.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

// Gives the width of each character of a text in turn.
class Ruler {
 public:
  int width_of(char32_t character) {
    const bool was_in_code =
        std::exchange(in_colour_code_, character == '\x1B' || (in_colour_code_ && character != 'm'));
    return was_in_code || in_colour_code_ ? 0 : columns_of(character);
  }

 private:
  bool in_colour_code_ = false;
};

}  // namespace

int display_width(std::string_view text) {
  Ruler ruler;
  int width = 0;
  for (const char32_t character : to_utf32(text)) width += ruler.width_of(character);
  return width;
}

std::string cut_to_width(std::string_view text, int columns) {
  Ruler ruler;
  std::u32string kept;
  for (const char32_t character : to_utf32(text)) {
    const int width = ruler.width_of(character);
    columns -= width;
    if (columns >= 0 || width == 0) kept += character;
  }
  return to_utf8(kept);
}

std::string with_commas(std::uint64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string clock_time(Seconds time) {
  const auto seconds = std::chrono::round<std::chrono::seconds>(time).count();
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace chuhe
