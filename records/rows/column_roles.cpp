#include "records/rows/column_roles.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/date.hpp"
#include "records/record.hpp"
#include "records/text/games_in_numbers.hpp"
#include "records/text/move_runs.hpp"

namespace chuhe {
namespace {

// The cells of one column that are not empty.
class SampleColumn {
 public:
  SampleColumn(std::span<const Cells> sample, std::size_t column) {
    for (const Cells& row : sample) {
      if (column < row.size() && !trim(row[column]).empty()) cells_.push_back(trim(row[column]));
    }
  }
  bool is_empty() const { return cells_.empty(); }
  bool any(const auto& fits) const { return std::any_of(cells_.begin(), cells_.end(), fits); }
  bool all(const auto& fits) const {
    return !is_empty() && !any([&](std::string_view cell) { return !fits(cell); });
  }
  bool half_or_more(const auto& fits) const {
    return !is_empty() && 2 * std::count_if(cells_.begin(), cells_.end(), fits) >= std::ssize(cells_);
  }

 private:
  std::vector<std::string_view> cells_;
};

bool names_an_end(std::string_view name) {
  return std::ranges::any_of(split_words("final end last 最终 最終 最后 最後 终局 終局 结束 結束"),
                             [bare = bare_name(name)](std::string_view word) { return bare.starts_with(word); });
}
bool is_count(std::string_view cell) { return parse_number<double>(to_utf8(plain_form(cell))).value_or(1e9) < 1000; }
bool is_side_cell(std::string_view cell) { return side_named(cell).has_value(); }

bool is_pair_of_sides(std::string_view name, std::string_view other_name) {
  const auto side = side_of_moves_named(name);
  return side && side_of_moves_named(other_name) == opponent(*side);
}

bool is_date_cell(std::string_view cell) {
  const bool is_only_date = plain_form(cell).find_first_not_of(U"0123456789 -./:?年月日") == std::u32string::npos;
  return is_only_date && cell.size() >= 8 && parse_date(cell).value_or(Date{}).month != 0;
}

bool is_result_cell(std::string_view cell) { return standard_result(cell) || half_points_in_word(cell); }

bool is_text_cell(std::string_view cell) { return !parse_number<double>(cell) && !is_move_cell(cell); }

// "move2", "2", 第2步 or 第二回合.
bool is_numbered_name(std::string_view name) {
  const std::string bare = bare_name(name);
  return std::ranges::any_of(bare, is_digit) || bare.starts_with("第");
}

// Unlike moves that are the whole game, beside an opening that repeats their start.
bool goes_on_from(const std::string& opening, const std::string& moves) {
  const auto alone = leading_moves(plain_form(moves), 2 * kPliesToTellAGame);
  auto joined = leading_moves(plain_form(opening), kMaxGamePlies);
  const bool is_another_start = joined.size() > 1 && !trim(moves).starts_with(trim(opening));
  joined.insert(joined.end(), alone.begin(), alone.end());
  return fit_usual_start(joined) && (is_another_start || !fit_usual_start(alone));
}

class RoleFinder {
 public:
  RoleFinder(Cells header, std::span<const Cells> sample)
      : sample_(sample), has_header_(!header.empty()), names_(std::move(header)) {
    if (!has_header_ && !sample.empty()) names_.resize(sample.front().size());
    constexpr std::size_t kMostColumns = 4 * Tags::kMost;  // enough to find the item in a row that is over the limit
    names_.resize(std::min(names_.size(), kMostColumns));
    for (std::string& name : names_) {
      name = std::string(trim(name));
      roles_.push_back(role_named(name));
    }
  }

  ColumnRoles run() && {
    check_names();
    if (!has(Role::position)) find_position();
    std::ranges::replace(roles_, Role::continuation, Role::moves);
    std::ranges::replace(roles_, Role::move, has(Role::position) || has(Role::moves) ? Role::other : Role::moves);
    if (!has(Role::position) && !has(Role::moves)) std::ranges::replace(roles_, Role::solution, Role::moves);
    find_moves();
    if (has(Role::moves) && !has(Role::position)) find_opening();
    find_side_to_move();
    find_own_side();
    if (!has_header_) name_by_content();
    return {std::move(names_), std::move(roles_)};
  }

 private:
  // The number of columns if there is none.
  std::size_t first(Role role) const { return std::ranges::find(roles_, role) - roles_.begin(); }
  bool has(Role role) const { return first(role) < roles_.size(); }
  SampleColumn column_at(std::size_t index) const { return {sample_, index}; }

  bool is_borne_out(std::size_t index) const {
    const SampleColumn column = column_at(index);
    switch (roles_[index]) {
      case Role::position: return bare_name(names_[index]) == "fen" || column.any(is_position_cell);
      case Role::moves:
      case Role::continuation: return column.is_empty() || column.any(starts_like_moves) || column.all(is_digit_moves);
      case Role::move:
      case Role::solution: return column.any(starts_like_moves);
      default: return true;
    }
  }

  void check_names() {
    for (std::size_t index = 0; index < roles_.size(); ++index) {
      const SampleColumn column = column_at(index);
      // "turn" and "move" may also be a move's number.
      const bool may_be_number =
          (bare_name(names_[index]) == "turn" && !has(Role::position)) || roles_[index] == Role::move;
      if (may_be_number && column.any(is_count) && !column.any(is_side_cell) && !column.any(is_move_cell)) {
        roles_[index] = Role::number;
      }
      const std::size_t earliest = first(roles_[index]);
      const bool is_other_side = roles_[index] == Role::moves && is_pair_of_sides(names_[earliest], names_[index]) &&
                                 std::count(roles_.begin(), roles_.begin() + index, Role::moves) == 1;
      if (!is_borne_out(index) || (earliest != index && !is_other_side)) roles_[index] = Role::other;
    }
  }

  void find_position() {
    for (std::size_t index = 0; index < roles_.size(); ++index) {
      if (has(Role::moves) && names_an_end(names_[index])) continue;  // the moves lead to it, not from it
      if (!column_at(index).any(is_position_cell)) continue;
      roles_[index] = Role::position;
      return;
    }
  }

  void find_moves() {
    const bool has_position = has(Role::position);
    const bool has_moves_column = has(Role::moves);
    for (std::size_t index = 0; index < roles_.size(); ++index) {
      const SampleColumn column = column_at(index);
      const bool is_free = roles_[index] == Role::other;
      if (has_position && has_header_) {
        // Garbled moves must be reported, not kept as a tag. Other columns of moves, such as an engine's line, are
        // tags.
        const bool is_named = role_named(names_[index]) == Role::moves;
        if (is_free && is_named && !has(Role::moves) && !column.all(is_count)) roles_[index] = Role::moves;
      } else if (roles_[index] == Role::red || roles_[index] == Role::black) {  // as on a score sheet
        // A slip of the pen or a closing "1-0" does not make it a column of names.
        if (!has_moves_column && column.half_or_more(is_move_cell)) roles_[index] = Role::moves;
      } else if (is_free && !has(Role::moves) && !has(Role::solution)) {
        const bool is_title = tag_named(names_[index]) == "Title" || tag_named(names_[index]) == "Opening";
        if (!is_title && column.any(is_move_cell)) roles_[index] = has_position ? Role::solution : Role::moves;
      } else if (is_free && index > 0 && roles_[index - 1] == Role::moves) {  // move1, move2, …
        const bool is_numbered = is_numbered_name(names_[index]);
        if (is_numbered && (column.is_empty() || column.any(is_move_cell))) roles_[index] = Role::moves;
      }
    }
  }

  // An opening that is written in moves may be the start of the game, which the column of moves goes on with.
  void find_opening() {
    const std::size_t moves = first(Role::moves);
    const std::size_t opening = std::ranges::find(names_, "Opening", tag_named) - names_.begin();
    if (opening >= moves || !column_at(opening).half_or_more(is_move_cell)) return;
    const auto going_on = std::ranges::count_if(
        sample_, [&](const Cells& row) { return moves < row.size() && goes_on_from(row[opening], row[moves]); });
    if (role_named(names_[moves]) == Role::continuation || 2 * going_on > std::ssize(sample_)) {
      roles_[opening] = Role::moves;
    }
  }

  void find_side_to_move() {
    const auto lacks_side = [](std::string_view fen) { return fen.find(' ') == std::string_view::npos; };
    if (!has(Role::position) || !column_at(first(Role::position)).all(lacks_side)) return;
    for (std::size_t index = 0; index < roles_.size() && !has(Role::side); ++index) {
      if (roles_[index] == Role::other && column_at(index).all(is_side_cell)) roles_[index] = Role::side;
    }
  }

  // In the log of a player's games, "color" is the side that the player had, and "name" is the player's.
  void find_own_side() {
    const bool is_log = has(Role::opponent) || (has(Role::player) && !has(Role::number));
    if (is_log && !has(Role::own_side) && !has(Role::position)) {
      std::ranges::replace(roles_, Role::side, Role::own_side);
    }
    const std::size_t name = std::ranges::find(names_, "name", bare_name) - names_.begin();
    if (has(Role::opponent) && !has(Role::player) && name < roles_.size()) roles_[name] = Role::player;
  }

  void name_by_content() {
    std::vector<std::size_t> texts;
    for (std::size_t index = 0; index < roles_.size(); ++index) {
      const SampleColumn column = column_at(index);
      if (roles_[index] != Role::other) continue;
      if (has(Role::moves) && !has(Role::result) && column.all(is_result_cell)) {
        roles_[index] = Role::result;
        names_[index] = "Result";
      } else if (has(Role::moves) && !has(Role::position) && !has(Role::own_side) && column.all(is_side_cell)) {
        roles_[index] = Role::own_side;
      } else if (has(Role::moves) && column.all(is_date_cell)) {
        names_[index] = "Date";
      } else if (column.any(is_text_cell)) {
        texts.push_back(index);
      }
    }
    if (has(Role::solution)) names_[first(Role::solution)] = "Solution";
    if (!texts.empty() && (has(Role::solution) || (has(Role::moves) && texts.size() == 1))) {
      names_[texts[0]] = "Title";
    } else if (has(Role::moves) && !has(Role::own_side)) {  // that may be the winner's side, or either player's
      find_players(texts);
    }
  }

  // They are the only two columns of text, or else the two that end a run of them with the result.
  void find_players(std::span<const std::size_t> texts) {
    const std::size_t result = first(Role::result);
    const auto is_text = [texts](std::size_t index) { return std::ranges::count(texts, index) > 0; };
    const bool precede_result = has(Role::result) && is_text(result - 2) && is_text(result - 1) && !is_text(result + 1);
    if (texts.size() != 2 && !precede_result) return;
    const std::size_t red = precede_result ? result - 2 : texts[0];
    const std::size_t black = precede_result ? result - 1 : texts[1];
    if (black != red + 1 && (result != red + 1 || black != red + 2)) return;
    roles_[red] = Role::red;
    roles_[black] = Role::black;
    names_[red] = "Red";
    names_[black] = "Black";
  }

  std::span<const Cells> sample_;
  bool has_header_;
  Cells names_;
  std::vector<Role> roles_;
};

}  // namespace

ColumnRoles roles_of_columns(Cells header, std::span<const Cells> sample) {
  return RoleFinder(std::move(header), sample).run();
}

}  // namespace chuhe
