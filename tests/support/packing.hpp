#pragma once

#include <string>
#include <utility>
#include <vector>

namespace chuhe {

using Files = std::vector<std::pair<std::string, std::string>>;

// An archive, by libarchive's names for its format and its filter, which may be null.
std::string packed(const char* format, const char* filter, const Files& files);

// An Excel workbook whose first sheet has this XML for its rows. Style 1 is a date, and a second sheet is stored first.
std::string workbook(const std::string& rows, const std::string& shared_strings);

}  // namespace chuhe
