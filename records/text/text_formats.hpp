#pragma once

// The game files that are text. Each source reads from `lines`, which must outlast it.

#include "records/io/line_reader.hpp"
#include "records/record.hpp"

namespace chuhe {

// Tells the format from the first lines.
RecordSource read_text(LineReader& lines);

RecordSource read_dhtmlxq(LineReader& lines);
RecordSource read_xml(LineReader& lines);  // CBF and PFC
RecordSource read_json_lines(LineReader& lines);
RecordSource read_position_list(LineReader& lines, std::size_t title_lines);

// A game on each line, in numbers: QQ's CHE, or DhtmlXQ's move list alone.
bool is_game_in_numbers(std::string_view line);
RecordSource read_games_in_numbers(LineReader& lines);

// CSV or TSV with a column of FENs.
struct TableLayout {
  char delimiter = ',';
  std::size_t first_row = 0;  // how many lines ahead it lies
  std::size_t fen_column = 0;
  std::vector<std::string> names;
};
// `line` is how far ahead the first line with a FEN lies.
std::optional<TableLayout> find_table(LineReader& lines, std::size_t line);
RecordSource read_table(LineReader& lines, TableLayout layout);

}  // namespace chuhe
