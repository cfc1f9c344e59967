#pragma once

#include "records/io/line_reader.hpp"
#include "records/record.hpp"

namespace chuhe {

// Tells the format from the first lines, and hands them to its reader. `lines` must outlast the source.
RecordSource read_text(LineReader& lines);

}  // namespace chuhe
