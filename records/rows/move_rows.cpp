#include "records/rows/move_rows.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/rows/heading_row.hpp"
#include "records/rows/row.hpp"
#include "records/text/move_runs.hpp"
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
  if (columns_.has(Role::game)) return to_utf8(plain_form(columns_.cell(row, Role::game)));
  return fmt::format("{}\n{}", columns_.cell(row, Role::red), columns_.cell(row, Role::black));
}

bool MoveRows::has_other_title(const Cells& row, const Rows& game) const {
  if (!title_column_ || *title_column_ >= std::min(row.size(), game.first.size())) return false;
  const std::string_view title = trim(row[*title_column_]);
  return !title.empty() && title != trim(game.first[*title_column_]);
}

bool MoveRows::starts_another_game(const Cells& row, const Step& step, bool is_numbered, const Rows& game) const {
  if (columns_.has(Role::game)) return false;
  if (is_next_game_due_ && step.place <= game.steps.back().place) return true;
  if (game.steps.size() < 2) return is_numbered && step.has_black && game.steps.front().place == step.place;
  return is_numbered ? game.steps.front().place == step.place : game.has_one_title && has_other_title(row, game);
}

bool MoveRows::note_headings(const Cells& row) {
  const std::vector<Heading> headings = headings_in_row(row);
  const bool is_known = std::ranges::any_of(headings, &Heading::is_known);
  if (headings.empty() || (!is_known && !columns_.moves_in(row).empty())) return false;
  const bool closes_game = !games_.empty() && !is_next_game_due_ && headings[0].may_follow_game() &&
                           !games_.back().headings.find(headings[0].name);
  Tags& tags = closes_game ? games_.back().headings : next_headings_;
  for (const Heading& heading : headings) tags.set(heading.name, heading.value);
  is_next_game_due_ |= is_known && !closes_game;
  return true;
}

bool MoveRows::add(const Cells& row, int line) {
  if (++rows_ > kMostRows) line_past_limit_ = line;
  if (line_past_limit_) return false;
  if (columns_.moves_in(row).empty()) {
    if (!games_.empty() && std::ranges::any_of(row, starts_like_moves)) {
      games_.back().fault = {
          line,
          {"this row's moves are outside the column of moves, and were not read", "这一行的着法不在着法列里，没有读入"},
          true};
    }
    return true;
  }
  const auto number = move_number_in(columns_.cell(row, Role::number));
  const bool is_black = number && side_named(columns_.cell(row, Role::side)) == Side::black;
  Step step{{number.value_or(0), is_black ? 1 : 0},
            line,
            !columns_.moves_of(Side::red, row).empty(),
            !columns_.moves_of(Side::black, row).empty(),
            columns_.moves_in(row)};

  // A spreadsheet may name the game only in its first row.
  const std::string key = key_of_game(row);
  const bool is_unnamed = trim(key).empty() && !games_.empty();
  std::size_t game = is_unnamed ? games_.size() - 1 : game_by_key_.try_emplace(key, games_.size()).first->second;
  if (game < games_.size() && starts_another_game(row, step, number.has_value(), games_[game])) {
    game = game_by_key_[key] = games_.size();
  }
  if (game == games_.size()) games_.push_back({row, {}, {}, next_headings_});
  next_headings_ = {};
  is_next_game_due_ = false;
  if (has_other_title(row, games_[game])) games_[game].has_one_title = false;

  if (const std::string_view cell = columns_.cell(row, Role::number); !number && !cell.empty()) {
    games_[game].fault = {line, phrase("\"{}\" is not a move's number", "“{}”不是着法的编号", excerpt(cell))};
  }
  if (auto unread = unread_item_in(columns_, row, line)) games_[game].fault = std::move(unread);
  if (!number && !games_[game].steps.empty()) step.place = games_[game].steps.back().place;  // it follows the last

  // What differs from the game's first row belongs to the move.
  const Cells& first = games_[game].first;
  for (std::size_t column = 0; column < std::min(row.size(), columns_.names().size()); ++column) {
    const bool is_same = column < first.size() && row[column] == first[column];
    const bool is_free = columns_.role(column) == Role::other || columns_.role(column) == Role::player;
    if (!is_free || is_same || trim(row[column]).empty()) continue;
    if (columns_.names()[column].empty() && parse_number<int>(row[column])) continue;  // pandas numbers its rows
    step.moves += fmt::format(" {{{}}}", replaced(columns_.names()[column] + ": " + row[column], "}", ")"));
  }
  games_[game].steps.push_back(std::move(step));
  return true;
}

Record MoveRows::game_of(Rows rows) const {
  std::vector<Step>& steps = rows.steps;
  const int first_line = steps.front().line;
  std::stable_sort(steps.begin(), steps.end(), [](const Step& a, const Step& b) { return a.place < b.place; });
  const auto skips_number = [](const Step& a, const Step& b) { return b.place.first - a.place.first > 1; };
  // After an empty cell, the next move might be played by the wrong side.
  const auto gap = std::adjacent_find(steps.begin(), steps.end(), [&](const Step& a, const Step& b) {
    return skips_number(a, b) || (a.has_black != b.has_red && starts_like_moves(b.moves));
  });
  std::string moves;
  for (auto step = steps.begin(); step != (gap == steps.end() ? gap : gap + 1); ++step) moves += step->moves + ' ';
  Draft draft = read_move_cell(moves, first_line);
  if (rows.fault) draft.warnings.push_back(*rows.fault);
  for (const auto& [name, value] : rows.headings.all()) {
    if (name != "Title" || !title_column_) draft.tags.set(name, value);
  }
  if (gap != steps.end() && !skips_number(gap[0], gap[1])) {
    draft.fail(gap[1].line, {"one side moves twice, so a move is missing", "一方连走了两步，中间缺少着法"});
  } else if (gap != steps.end()) {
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
