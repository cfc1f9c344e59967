#pragma once

#include "records/rows/cells.hpp"
#include "records/text/headings.hpp"

namespace chuhe {

// What a row above or below a score sheet's moves says of the game: `甲 先胜 乙`, `红方：甲`, `红方,甲` or a result.
// Any other lone cell of words is a title, which does not count as known.
std::vector<Heading> headings_in_row(const Cells& row);

}  // namespace chuhe
