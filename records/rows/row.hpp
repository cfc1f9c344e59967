#pragma once

#include "records/draft.hpp"
#include "records/rows/columns.hpp"

namespace chuhe {

// The item that a row of any table, list or JSON file stands for. With moves it is a game. Otherwise it is a position,
// whose tree holds its solution. Its other cells become tags.
Record record_of_row(const Columns& columns, const Cells& row, int line);

// A table's row gives one item, so a second table beside the first is reported.
std::optional<Problem> unread_item_in(const Columns& columns, const Cells& row, int line);

// For a game whose moves are not in the row itself.
Record game_of_row(const Columns& columns, const Cells& row, Draft moves);

}  // namespace chuhe
