#pragma once

#include <string>

#include "platform/byte_source.hpp"

namespace chuhe {

// By its name, or by the first entry of the zip that it is.
bool is_office_document(const std::string& name, std::string_view start);

// The first sheet of an Excel workbook as CSV, in UTF-8, with a line for each of its rows.
Result<std::string> first_sheet_as_csv(std::unique_ptr<PeekableSource> zip, const std::string& path);

}  // namespace chuhe
