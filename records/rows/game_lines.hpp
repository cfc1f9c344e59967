#pragma once

#include "records/io/line_reader.hpp"
#include "records/record.hpp"

namespace chuhe {

// A game on each line, perhaps after its title. Null if the text is not that. `first` is how far ahead the first line
// with a move lies.
RecordSource read_if_game_lines(LineReader& lines, std::size_t first);

}  // namespace chuhe
