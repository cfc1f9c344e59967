#include "records/rows/row.hpp"

#include "core/position_text.hpp"
#include "core/text/names.hpp"
#include "core/text/unicode.hpp"
#include "records/replay.hpp"
#include "records/rows/date_numbers.hpp"
#include "records/rows/outcome.hpp"
#include "records/text/pgn_reader.hpp"

namespace chuhe {
namespace {

// A position keeps its columns' names, so that a table of results can have them again. A game takes PGN's.
void add_row_tags(const Columns& columns, const Cells& row, bool is_game, Tags& tags) {
  const std::size_t width = std::max(row.size(), columns.names().size());
  for (std::size_t column = 0; column < width && !tags.has_overflowed(); ++column) {
    const Role role = columns.role(column);
    const std::string_view value = column < row.size() ? trim(row[column]) : "";
    std::string name = column < columns.names().size() ? columns.names()[column] : "";
    if (role == Role::position || role == Role::moves || (value.empty() && (is_game || name.empty()))) continue;
    if (is_game && role == Role::result) continue;
    if (is_game && role != Role::player && !tags.find(tag_named(name))) name = tag_named(name);
    if (tags.find(name) == value) continue;
    if (name.empty() || tags.find(name)) name = fmt::format("{}{}", name.empty() ? "column" : name, column + 1);
    const auto date = is_game && name == "Date" ? date_of_number(value) : std::nullopt;
    tags.add(name, date.value_or(std::string(value)));
  }
}

// The row's FEN, with the side to move if that has a column of its own.
Result<std::string> fen_of_row(const Columns& columns, const Cells& row, std::vector<Problem>& warnings, int line) {
  std::string fen(columns.cell(row, Role::position));
  const std::string_view cell = columns.cell(row, Role::side);
  if (fen.empty() || cell.empty()) return fen;
  const auto side = side_named(cell);
  if (fen.find_first_of(" _+%") == std::string::npos && fen.find('/') != std::string::npos) {
    if (side) return fen + (*side == Side::red ? " w" : " b");
    return phrase("the side to move is given as \"{}\"; write red or black", "走棋方写的是“{}”；请写红或黑",
                  excerpt(cell));
  }
  if (const auto game = parse_position(fen); game && side && game->position().side_to_move() != *side) {
    warnings.push_back({line, phrase("the FEN has {} to move, which is kept, but the row also says {}",
                                     "FEN 里是{}走棋（以此为准），这一行却又写着 {}", name_of(opponent(*side)), cell)});
  }
  return fen;
}

// It stays the position to be solved, so a fault in the solution costs only the solution.
void add_solution(Record& record, std::string_view solution, const std::string& fen) {
  Draft draft = read_move_cell(solution, record.line);
  draft.fen = fen;
  Record solved = replay(std::move(draft));
  if (solved.game.start().side_to_move() != record.game.position().side_to_move()) {
    solved.error = {record.line,
                    {"the solution starts with the side that is not to move", "答案的第一步不是走棋方的着法"}};
  } else {
    record.tree = std::move(solved.tree);
    record.warnings.insert(record.warnings.end(), solved.warnings.begin(), solved.warnings.end());
  }
  if (solved.error) record.warnings.push_back({record.line, solved.error->cause, true});
}

Record position_of_row(const Columns& columns, const Cells& row, int line) {
  std::vector<Problem> warnings;
  auto fen = fen_of_row(columns, row, warnings, line);
  if (fen && fen->empty()) {
    fen = phrase("column {} should hold a FEN, but is empty", "第 {} 列应为 FEN，却是空的",
                 columns.find(Role::position).value_or(0) + 1);
  }
  Record record = position_record(fen ? parse_position(*fen) : fen.error(), line);
  record.warnings = std::move(warnings);
  record.result = result_of_row(columns, row).value_or("*");
  record.is_table_row = true;
  add_row_tags(columns, row, false, record.tags);
  if (record.tags.has_overflowed()) {
    record.warnings.push_back(
        {line, phrase("columns after the first {} were left out", "第 {} 列之后的内容没有读入", Tags::kMost), true});
  }
  if (const std::string_view solution = columns.cell(row, Role::solution);
      !solution.empty() && !record.error && record.game.plies() == 0) {
    add_solution(record, solution, *fen);
  }
  return record;
}

}  // namespace

std::optional<Problem> unread_item_in(const Columns& columns, const Cells& row, int line) {
  const auto column = columns.second_item_in(row);
  if (!column) return std::nullopt;
  return Problem{line,
                 phrase("column {} is a second \"{}\", and was not read; put the tables one below the other",
                        "第 {} 列是又一个“{}”，没有读入；请把并排的表格改为上下排列", *column + 1,
                        excerpt(columns.names()[*column])),
                 true};
}

Record game_of_row(const Columns& columns, const Cells& row, Draft moves) {
  if (auto fen = fen_of_row(columns, row, moves.warnings, moves.first_line)) {
    moves.fen = std::move(*fen);
  } else {
    return unreadable(fen.error(), moves.first_line);
  }
  add_row_tags(columns, row, true, moves.tags);
  add_outcome(columns, row, moves);
  return replay(std::move(moves));
}

Record record_of_row(const Columns& columns, const Cells& row, int line) {
  const std::string moves = columns.moves_in(row);
  if (!moves.empty()) return game_of_row(columns, row, read_move_cell(moves, line));
  if (columns.has(Role::position)) return position_of_row(columns, row, line);
  Draft empty{.first_line = line};
  empty.fail(line, {"the row has no moves", "这一行没有着法"});
  return game_of_row(columns, row, std::move(empty));
}

}  // namespace chuhe
