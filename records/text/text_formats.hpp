#pragma once

// The game files that are text. Each source reads from `lines`, which must outlast it.

#include "records/io/line_reader.hpp"
#include "records/record.hpp"

namespace chuhe {

RecordSource read_dhtmlxq(LineReader& lines);
RecordSource read_xml(LineReader& lines);  // CBF and PFC
RecordSource read_position_list(LineReader& lines);

// A game on each line, in numbers: QQ's CHE, or DhtmlXQ's move list alone.
bool is_game_in_numbers(std::string_view line);
RecordSource read_games_in_numbers(LineReader& lines);

}  // namespace chuhe
