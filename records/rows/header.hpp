#pragma once

// Telling a table's header from its items.

#include "records/rows/cells.hpp"

namespace chuhe {

// Whether a cell names the column of positions or of moves.
bool names_items(const Cells& row);
// The same, or else it has several of the usual names, or numbers the moves 1, 2, 3.
bool reads_as_header(const Cells& row);

// Whether a row among the items heads another table, whose columns are not those of `names`.
bool is_other_header(const Cells& row, const Cells& names);
bool repeats_header(const Cells& row, const Cells& names);

}  // namespace chuhe
