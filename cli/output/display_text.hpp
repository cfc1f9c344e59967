#pragma once

// Text as a terminal shows it.

#include <cstdint>
#include <string>
#include <string_view>

#include "core/stopwatch.hpp"
#include "core/text/printable.hpp"

namespace chuhe {

// In columns: two for a Chinese character, and none for a colour code.
int display_width(std::string_view text);
std::string cut_to_width(std::string_view text, int columns);

std::string with_commas(std::uint64_t number);  // "3,290,240"
std::string clock_time(Seconds time);           // "1:02:03" or "2:03"

}  // namespace chuhe
