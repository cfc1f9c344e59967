#pragma once

#include <string>

#include "cli/output/console.hpp"
#include "study/report/report.hpp"

namespace chuhe {

// Adds a file of batch's JSON Lines to the report. Returns how many lines were unusable; each has been complained of.
int add_saved_items(Report& report, const std::string& path, Console& console);

}  // namespace chuhe
