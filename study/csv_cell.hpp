#pragma once

// CSV, and with tabs for separators, TSV.

#include <string>
#include <string_view>

namespace chuhe {

// A user's text as a cell that a spreadsheet will show, and not run. A number stays a number.
std::string text_cell(std::string_view raw, char separator);

}  // namespace chuhe
