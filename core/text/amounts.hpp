#pragma once

// Numbers and times as people type them.

#include <chrono>
#include <optional>
#include <string_view>

namespace chuhe {

// "20000", "20,000", "20k", "2万" and "2e4" are all the same.
std::optional<double> parse_amount(std::string_view text);
// "1.5s", "300ms" or "2m"; seconds if there is no unit. It may be zero.
std::optional<std::chrono::milliseconds> parse_duration(std::string_view text);

}  // namespace chuhe
