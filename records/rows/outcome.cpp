#include "records/rows/outcome.hpp"

#include <algorithm>
#include <deque>
#include <memory>

#include "core/rules/verdict.hpp"
#include "core/text/names.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/text/headings.hpp"

namespace chuhe {
namespace {

std::string_view score_tag(Side side) { return side == Side::red ? "RedScore" : "BlackScore"; }

std::optional<double> score_in(std::string_view cell) {
  const std::string plain = to_utf8(plain_form(cell));
  return parse_number<double>(std::string_view(plain).substr(plain.starts_with('+') ? 1 : 0));
}

bool is_one_of_words(std::string_view word, std::string_view words) {
  return std::ranges::count(split_words(words), word) > 0;
}

std::optional<Side> side_of_player(const Columns& columns, const Cells& row) {
  if (const auto side = side_named(columns.cell(row, Role::own_side))) return side;
  const auto is_in = [&](Role name, Role column) {
    return !columns.cell(row, name).empty() && columns.cell(row, name) == columns.cell(row, column);
  };
  if (is_in(Role::player, Role::red) || is_in(Role::opponent, Role::black)) return Side::red;
  if (is_in(Role::player, Role::black) || is_in(Role::opponent, Role::red)) return Side::black;
  return std::nullopt;
}

// Of whom "win" or a score speaks: the player in a log of one player's games, and elsewhere Red. Beside a
// position with no players it may be whoever is to move.
std::optional<Side> subject_of_result(const Columns& columns, const Cells& row) {
  const bool is_log = columns.has(Role::player) || columns.has(Role::opponent) || columns.has(Role::own_side);
  if (is_log && !columns.has_header()) return std::nullopt;  // the side may be the winner's
  if (is_log) return side_of_player(columns, row);
  const bool may_be_solver = columns.has(Role::position) && !columns.has(Role::red);
  return may_be_solver ? std::nullopt : std::optional(Side::red);
}

std::optional<Side> winner_in(const Columns& columns, const Cells& row) {
  const std::string_view cell = columns.cell(row, Role::result);
  const std::string word = ascii_lower(cell);
  if (const auto subject = subject_of_result(columns, row)) {
    // Beside "b", a "w" is White.
    const bool is_win = half_points_in_word(cell) == 2 || (word == "w" && columns.has(Role::own_side));
    if (is_win || cell == columns.cell(row, Role::player)) return subject;
    if (half_points_in_word(cell) == 0 || cell == columns.cell(row, Role::opponent)) return opponent(*subject);
  } else if (word == "w") {
    return std::nullopt;
  }
  if (is_one_of_words(word, "先胜 先勝 后负 後負") || cell == columns.cell(row, Role::red)) return Side::red;
  if (is_one_of_words(word, "先负 先負 后胜 後勝") || cell == columns.cell(row, Role::black)) return Side::black;
  for (const Side side : {Side::red, Side::black}) {
    if (word.starts_with(keyword_of(side)) && word.find("win") != std::string::npos) return side;
  }
  return side_named(cell);
}

void add_players(const Columns& columns, const Cells& row, Draft& game) {
  if (columns.has(Role::red) || columns.has(Role::black)) return;
  if (const auto side = side_of_player(columns, row)) {
    game.tags.set(*side == Side::red ? "Red" : "Black", columns.cell(row, Role::player));
    game.tags.set(*side == Side::red ? "Black" : "Red", columns.cell(row, Role::opponent));
  } else if (!columns.cell(row, Role::opponent).empty()) {
    game.warnings.push_back({game.first_line,
                             {"the row does not say who had Red; give the player's side in a column \"played as\"",
                              "这一行没有说明谁执红；请在“执棋”列里写红或黑"}});
  } else if (game.fen.empty()) {  // the title of an ending, such as 单车 胜 双士, names pieces
    const std::string_view title = game.tags.find("Title").value_or(columns.cell(row, Role::game));
    for (const Heading& heading : scan_magazine_heading(plain_form(title))) {
      if (!game.tags.find(heading.name)) game.tags.set(heading.name, heading.value);
    }
  }
}

class ScoreSettler {
 public:
  explicit ScoreSettler(RecordSource games) : games_(std::move(games)) {}

  std::optional<Record> next() {
    constexpr std::size_t kMostHeld = 1000;
    if (held_.empty() && !hold_another()) return std::nullopt;
    const auto score = open_score(held_.front());
    while (score && !draw_ && !has_warned_ && held_.size() < kMostHeld) {
      if (!hold_another()) break;
    }
    Record game = std::move(held_.front());
    held_.pop_front();
    if (score) settle(game, score->first, score->second);
    return game;
  }

 private:
  static std::optional<std::pair<Side, double>> open_score(const Record& game) {
    if (game.result != "*" || game.kind != Record::Kind::game) return std::nullopt;
    for (const Side side : {Side::red, Side::black}) {
      if (const auto score = score_in(game.tags.find(score_tag(side)).value_or(""))) return std::pair{side, *score};
    }
    return std::nullopt;
  }

  bool hold_another() {
    auto game = games_ ? games_() : std::nullopt;
    if (!game) {
      games_ = nullptr;
      return false;
    }
    if (const auto score = open_score(*game); score && !draw_ && !has_warned_) {
      if (score->second == -1) draw_ = 0;
      if (score->second == 0.5) draw_ = 0.5;
    }
    held_.push_back(std::move(*game));
    return true;
  }

  void settle(Record& game, Side side, double score) {
    const bool is_on_scale = draw_ && (score == 1 || score == *draw_ || score == 2 * *draw_ - 1);
    if (is_on_scale) {
      game.result = result_text(score == *draw_ ? std::nullopt : std::optional(score == 1 ? side : opponent(side)));
      game.tags.set("Result", game.result);
    } else if (!std::exchange(has_warned_, true)) {
      game.warnings.push_back(
          {game.line,
           phrase("the result {} has several meanings, so such numbers were kept only as tags; write 1-0, 0-1 "
                  "or 1/2-1/2",
                  "结果 {} 有不止一种含义，这类数字只保留为标签；请写红胜、黑胜或和棋", score)});
    }
  }

  RecordSource games_;
  std::deque<Record> held_;
  std::optional<double> draw_;  // its score, which lies midway between a win's 1 and a loss's
  bool has_warned_ = false;
};

}  // namespace

std::optional<std::string> result_of_row(const Columns& columns, const Cells& row) {
  const std::string_view cell = columns.cell(row, Role::result);
  if (cell.empty()) return std::nullopt;
  if (const auto result = standard_result(cell)) return std::string(*result);
  if (half_points_in_word(cell) == 1) return "1/2-1/2";
  const auto winner = winner_in(columns, row);
  return winner ? std::optional<std::string>(result_text(winner)) : std::nullopt;
}

void add_outcome(const Columns& columns, const Cells& row, Draft& game) {
  add_players(columns, row, game);
  const std::string_view cell = columns.cell(row, Role::result);
  if (const auto result = result_of_row(columns, row)) return game.tags.set("Result", *result);
  if (cell.find_first_not_of("-?") == std::string_view::npos) return;
  if (const auto subject = subject_of_result(columns, row); subject && score_in(cell)) {
    return game.tags.set(score_tag(*subject), cell);
  }
  game.tags.set("input_" + columns.names()[*columns.find(Role::result)], cell);
  game.warnings.push_back(
      {game.first_line, phrase("the result \"{}\" does not say which side won; write 1-0, 0-1 or 1/2-1/2",
                               "结果“{}”没有说明哪一方获胜；请写红胜、黑胜或和棋", excerpt(cell))});
}

std::optional<Phrase> guess_at_players(const Columns& columns) {
  if (columns.has_header() || !columns.has(Role::red)) return std::nullopt;
  return phrase("there is no header, so columns {} and {} were taken for Red and Black; if they are not, add one",
                "没有表头，已把第 {} 列和第 {} 列当作红方和黑方；如果不是，请加上表头", *columns.find(Role::red) + 1,
                *columns.find(Role::black) + 1);
}

RecordSource with_scores_settled(RecordSource games) {
  return [settler = std::make_shared<ScoreSettler>(std::move(games))] { return settler->next(); };
}

}  // namespace chuhe
