#include "cli/output/display_text.hpp"

#include <utility>

#include <unicode/uchar.h>

#include <fmt/format.h>
#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

// Gives the width of each character of a text in turn.
class Ruler {
 public:
  int width_of(char32_t character) {
    const bool was_in_code =
        std::exchange(in_colour_code_, character == '\x1B' || (in_colour_code_ && character != 'm'));
    if (was_in_code || in_colour_code_) return 0;
    if (character < 0x80) return 1;
    const auto code = static_cast<UChar32>(character);
    if (u_charType(code) == U_NON_SPACING_MARK || u_charType(code) == U_FORMAT_CHAR) return 0;
    const int width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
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
