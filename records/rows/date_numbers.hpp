#pragma once

// Dates that programs write as plain numbers.

#include <optional>
#include <string>
#include <string_view>

namespace chuhe {

// A spreadsheet counts days from the end of 1899. Empty if that gives no day of a four-digit year.
std::optional<std::string> date_of_serial(double days);

// For a column of dates: a spreadsheet's days, or Unix time in seconds or milliseconds. Empty for any other text.
std::optional<std::string> date_of_number(std::string_view cell);

}  // namespace chuhe
