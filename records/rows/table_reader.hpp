#pragma once

#include "records/record.hpp"
#include "records/rows/table_layout.hpp"

namespace chuhe {

// CSV, TSV and their like. `lines` must outlast the source.
RecordSource read_table(LineReader& lines, TableLayout layout);

}  // namespace chuhe
