#pragma once

#include "core/notation/write_move.hpp"
#include "study/report/report.hpp"

namespace chuhe {

// What the report's page shows, as web/page/report/types.js describes it.
Json report_data(const Report& report, Notation notation, Language language);
// A game's part of that.
Json reviewed_game_data(const ReportItem& item, Notation notation, Language language);

}  // namespace chuhe
