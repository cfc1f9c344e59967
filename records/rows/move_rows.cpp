#include "records/rows/move_rows.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/rows/row.hpp"
#include "records/text/pgn_reader.hpp"

namespace chuhe {
namespace {

// Programs write 3 as "3.0" too, and people as "3." or "３".
std::optional<int> move_number_in(std::string_view cell) {
  const auto number = parse_number<double>(to_utf8(plain_form(cell)));
  return number && *number >= 0 && *number <= INT16_MAX ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

}  // namespace

// With no column for the game, what names it will do.
std::string MoveRows::key_of_game(const Cells& row) const {
  if (columns_.has(Role::game)) return std::string(columns_.cell(row, Role::game));
  return fmt::format("{}\n{}", columns_.cell(row, Role::red), columns_.cell(row, Role::black));
}

bool MoveRows::add(const Cells& row, int line) {
  if (++rows_ > kMostRows) line_past_limit_ = line;
  if (line_past_limit_) return false;
  if (columns_.moves_in(row).empty()) return true;  // such as a total
  const auto number = move_number_in(columns_.cell(row, Role::number));
  const bool is_black = number && side_named(columns_.cell(row, Role::side)) == Side::black;
  Step step{{number.value_or(0), is_black ? 1 : 0}, line, columns_.moves_in(row)};

  // A spreadsheet may name the game only in its first row.
  const std::string key = key_of_game(row);
  const bool is_unnamed = trim(key).empty() && !games_.empty();
  std::size_t game = is_unnamed ? games_.size() - 1 : game_by_key_.try_emplace(key, games_.size()).first->second;
  if (number && !columns_.has(Role::game) && game < games_.size() && games_[game].steps.size() > 1 &&
      games_[game].steps.front().place == step.place) {  // the numbering starts again
    game = game_by_key_[key] = games_.size();
  }
  if (game == games_.size()) games_.push_back({row, {}, {}});

  if (const std::string_view cell = columns_.cell(row, Role::number); !number && !cell.empty()) {
    games_[game].fault = {line, phrase("\"{}\" is not a move's number", "“{}”不是着法的编号", excerpt(cell))};
  }
  if (!number && !games_[game].steps.empty()) step.place = games_[game].steps.back().place;  // it follows the last

  // What differs from the game's first row belongs to the move.
  const Cells& first = games_[game].first;
  for (std::size_t column = 0; column < std::min(row.size(), columns_.names().size()); ++column) {
    const bool is_same = column < first.size() && row[column] == first[column];
    if (columns_.role(column) != Role::other || is_same || trim(row[column]).empty()) continue;
    step.moves += fmt::format(" {{{}}}", replaced(columns_.names()[column] + ": " + row[column], "}", ")"));
  }
  games_[game].steps.push_back(std::move(step));
  return true;
}

Record MoveRows::game_of(Rows rows) const {
  std::vector<Step>& steps = rows.steps;
  const int first_line = steps.front().line;
  std::stable_sort(steps.begin(), steps.end(), [](const Step& a, const Step& b) { return a.place < b.place; });
  const auto gap = std::adjacent_find(steps.begin(), steps.end(), [](const Step& a, const Step& b) {
    return std::int64_t{b.place.first} - a.place.first > 1;
  });
  std::string moves;
  for (auto step = steps.begin(); step != (gap == steps.end() ? gap : gap + 1); ++step) moves += step->moves + ' ';
  Draft draft = read_move_cell(moves, first_line);
  if (rows.fault) draft.warnings.push_back(*rows.fault);
  if (gap != steps.end()) {
    draft.fail(gap[1].line, phrase("the numbering goes from {} to {}, so moves are missing",
                                   "编号从 {} 跳到了 {}，中间缺少着法", gap->place.first, gap[1].place.first));
  }
  for (std::size_t column = 0; column < rows.first.size(); ++column) {
    if (columns_.role(column) == Role::number || columns_.role(column) == Role::side) rows.first[column].clear();
  }
  return game_of_row(columns_, rows.first, std::move(draft));
}

std::optional<Record> MoveRows::next() {
  if (const auto line = std::exchange(line_past_limit_, std::nullopt)) {
    games_.clear();  // any of them may lack rows
    return unreadable(phrase("a table with a move in each row may have {} rows; split it by game",
                             "每行一步棋的表格最多只能有 {} 行；请按对局拆开", kMostRows),
                      *line);
  }
  if (games_.empty()) return std::nullopt;
  Record record = game_of(std::move(games_.front()));
  games_.pop_front();
  return record;
}

}  // namespace chuhe
