#pragma once

#include <string>

#include "core/notation/write_move.hpp"
#include "study/report/report.hpp"

namespace chuhe {

// One HTML file that needs nothing else.
std::string report_page(const Report& report, Notation notation, Language language);

// Whether the file is one that report_page() made.
bool is_report_page(const std::string& path);

}  // namespace chuhe
