#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/text/dhtmlxq.hpp"
#include "records/text/games_in_numbers.hpp"
#include "records/text/pgn_reader.hpp"

namespace chuhe {

Draft read_move_cell(std::string_view cell, int line) {
  Draft draft;
  if (is_digit_moves(cell)) {
    add_digit_moves(draft, kRoot, cell, line);
    draft.first_line = line;
    return draft;
  }
  const bool is_pgn = scan_tag(to_utf32(cell.substr(0, cell.find('\n')))).has_value();
  std::string text(cell);
  // Programs print lists as ['h2e2', 'h9g7'], or with bars between.
  if (!is_pgn && text.find('{') == std::string::npos) {
    for (const std::string_view mark : {"[", "]", "'", "|"}) text = replaced(text, mark, " ");
  }
  LineReader lines(Utf8Source{memory_source(std::move(text))});
  PgnReader reader(lines, is_pgn ? PgnReader::Dialect::text : PgnReader::Dialect::cell);
  if (auto game = reader.next()) draft = std::move(*game);
  if (!draft.has_moves() && !draft.result && !is_pgn && cell.find_first_not_of("[]-? ") != cell.npos) {
    draft.add_move(kRoot, {std::nullopt, std::string(cell)});
  }
  if (reader.next()) {
    draft.warnings.push_back(
        {line,
         {"the cell holds more than one game; only the first was read", "这一格里不止一局棋，只读入了第一局"},
         true});
  }

  draft.first_line = draft.fen_line = line;
  for (int node = 0; node < draft.moves.size(); ++node) draft.moves[node].line = line;
  for (Problem& warning : draft.warnings) warning.line = line;
  if (draft.error) draft.error->line = line;
  return draft;
}

}  // namespace chuhe
