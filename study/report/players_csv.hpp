#pragma once

#include <string>

#include "study/report/report.hpp"

namespace chuhe {

// A header, and a row for each player.
std::string players_csv(const Report& report, char separator, Language language);

}  // namespace chuhe
