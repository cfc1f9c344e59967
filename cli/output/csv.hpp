#pragma once

// CSV, and with tabs for separators, TSV.

#include <string>
#include <string_view>

namespace chuhe {

// A user's text as a cell that a spreadsheet will show, and not run. A number stays a number.
std::string text_cell(std::string_view raw, char separator);

// What a file starts with. Without the mark, Excel takes it for the local code page; a pipe gets none.
std::string_view csv_start(bool goes_to_stdout);

}  // namespace chuhe
