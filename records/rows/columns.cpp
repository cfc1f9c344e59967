#include "records/rows/columns.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/notation/move_list.hpp"
#include "core/position_text.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/record.hpp"
#include "records/text/games_in_numbers.hpp"
#include "records/text/headings.hpp"
#include "records/text/move_runs.hpp"
#include "records/text/pgn_tag.hpp"
#include "records/text/position_line.hpp"
#include "records/text/prose.hpp"

namespace chuhe {
namespace {

struct UsualNames {
  Role role;
  std::string_view tag;
  std::string_view names;
};

// Those of a pasted game's headings count too.
constexpr std::array<UsualNames, 14> kUsualNames{
    {{Role::position, "",
      "fen position board setup startfen initialfen startposition initialposition 局面 fen串 初始局面 起始局面 "
      "开始局面 開始局面 棋盘 棋盤 盘面 盤面"},
     {Role::side, "", "side sidetomove tomove stm turn color colour 走棋方 行棋方 走子方 先行方 先手方 先走 轮到 輪到"},
     {Role::moves, "",
      "moves movelist movetext movesiccs iccsmoves movesuci ucimoves moveswxf mainline pgn 着法 著法 招法 走法 棋谱 "
      "棋譜 棋步"},
     {Role::move, "", "move iccs uci wxf"},
     {Role::solution, "", "solution answer 答案 解答 解法 正解"},
     {Role::red, "Red", "red redname redplayer playerred white 红方 紅方 红 紅 红方棋手 紅方棋手 红方姓名 紅方姓名"},
     {Role::black, "Black", "black blackname blackplayer playerblack 黑方 黑 黑方棋手 黑方姓名"},
     {Role::result, "Result",
      "result outcome winner 结果 結果 比赛结果 比賽結果 胜负 勝負 胜方 勝方 对局结果 對局結果 赛果 賽果 成绩 成績"},
     {Role::game, "GameId", "game gameid gameno gamenumber 对局 對局 对局编号 對局編號 棋局编号 棋局編號 局号 局號"},
     {Role::number, "", "ply moveno movenum movenumber step 回合 回合数 回合數 步数 步數 步序"},
     {Role::other, "Title", "name 名称 名稱 题目 題目 题名 題名"},
     {Role::other, "Date", "gamedate datetime gamedatetime 对局日期 對局日期"},
     {Role::other, "Opening", "openingname 开局名称 開局名稱 布局名称 佈局名稱"},
     {Role::other, "Event", "tournament"}}};

// "Red_Player" and "着法 (ICCS)" become "redplayer" and "着法".
std::string bare_name(std::string_view name) {
  constexpr std::size_t kLongestName = 60;
  std::u32string plain = plain_form(name.substr(0, kLongestName));
  plain.resize(std::min(plain.find('(', 1), plain.size()));
  std::erase_if(plain, [](char32_t symbol) { return !is_letter(symbol) && !is_digit(symbol) && symbol < 0x3400; });
  return ascii_lower(to_utf8(plain));
}

const UsualNames* usual_names_with(std::string_view name) {
  static const auto kByName = [] {
    std::map<std::string_view, const UsualNames*> by_name;
    for (const UsualNames& usual : kUsualNames) {
      for (const std::string_view each : split_words(usual.names)) by_name[each] = &usual;
    }
    return by_name;
  }();
  const auto found = kByName.find(bare_name(name));
  return found == kByName.end() ? nullptr : found->second;
}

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

bool is_position_cell(std::string_view cell) {
  return (resembles_fen(cell) && looks_like_position(cell)) || ascii_lower(cell.substr(0, 8)) == "startpos";
}
bool names_an_end(std::string_view name) {
  return std::ranges::any_of(split_words("final end last 最终 最終 最后 最後 终局 終局 结束 結束"),
                             [bare = bare_name(name)](std::string_view word) { return bare.starts_with(word); });
}
bool is_count(std::string_view cell) { return parse_number<double>(to_utf8(plain_form(cell))).value_or(1e9) < 1000; }
bool is_move_cell(std::string_view cell) { return count_if_only_moves(plain_form(cell)) > 0; }
bool is_side_cell(std::string_view cell) { return side_named(cell).has_value(); }

bool is_pair_of_sides(std::string_view name, std::string_view other_name) {
  const auto side = side_of_moves_named(name);
  return side && side_of_moves_named(other_name) == opponent(*side);
}

// Each side's cell holds one move, or all that the side made.
std::string in_turn(std::string_view red, std::string_view black) {
  if (leading_moves(plain_form(red), 2).size() < 2) return fmt::format("{} {}", red, black);
  const auto reds = split_words(red, " ,;\n");
  const auto blacks = split_words(black, " ,;\n");
  std::string moves;
  for (std::size_t ply = 0; ply < std::max(2 * reds.size() - 1, 2 * blacks.size()); ++ply) {
    const auto& own = ply % 2 == 0 ? reds : blacks;
    // A gap must stop the game, or the next move might be played by the wrong side.
    moves.append(ply / 2 < own.size() ? own[ply / 2] : "missing") += ' ';
  }
  return moves;
}

}  // namespace

std::optional<Side> side_of_moves_named(std::string_view name) {
  static const auto kEndings = split_words("move moves 着法 著法 招法 走法 棋步");
  const std::string bare = bare_name(name);
  for (const std::string_view ending : kEndings) {
    if (bare.ends_with(ending)) return side_named(bare.substr(0, bare.size() - ending.size()));
  }
  return std::nullopt;
}

Role role_named(std::string_view name) {
  const UsualNames* usual = usual_names_with(name);
  if (usual != nullptr) return usual->role;
  return side_of_moves_named(name) ? Role::moves : Role::other;
}

std::string tag_named(std::string_view name) {
  if (const UsualNames* usual = usual_names_with(name); usual != nullptr && !usual->tag.empty()) {
    return std::string(usual->tag);
  }
  const Heading heading = heading_named(bare_name(name));
  return heading.is_known ? heading.name : std::string(name);
}

std::optional<Side> side_named(std::string_view cell) {
  const std::string word = bare_name(cell);
  const auto is_among = [&word](std::string_view words) { return std::ranges::count(split_words(words), word) > 0; };
  if (is_among("w r red white redtomove 红 紅 红方 紅方 红先 紅先 红方先行 紅方先行")) return Side::red;
  if (is_among("b black blacktomove 黑 黑方 黑先 黑方先行")) return Side::black;
  return std::nullopt;
}

bool starts_like_moves(std::string_view cell) {
  constexpr std::size_t kEnough = 200;
  if (is_position_cell(cell.substr(0, kEnough))) return false;
  const std::u32string plain = plain_form(trim(cell).substr(0, kEnough));
  if (scan_tag(plain)) return true;
  std::u32string_view rest =
      std::u32string_view(plain).substr(std::min(plain.find_first_not_of(U"['\""), plain.size()));
  if (starts_with_move(rest)) return true;
  const std::size_t number = move_number_length(rest);
  rest.remove_prefix(std::min(rest.find_first_not_of(U" .", number), rest.size()));
  return number > 0 && (scan_move(rest) || scan_algebraic(rest));
}

bool is_item_cell(std::string_view cell) { return resembles_fen(cell) || starts_like_moves(cell); }

Columns::Columns(Cells names, std::span<const Cells> sample) : names_(std::move(names)), has_header_(!names_.empty()) {
  if (!has_header_ && !sample.empty()) names_.resize(sample.front().size());
  constexpr std::size_t kMostColumns = 4 * Tags::kMost;  // enough to find the item in a row that is over the limit
  names_.resize(std::min(names_.size(), kMostColumns));
  for (std::string& name : names_) {
    name = std::string(trim(name));
    roles_.push_back(role_named(name));
  }
  check_names(sample);
  if (!has(Role::position)) find_position(sample);
  std::ranges::replace(roles_, Role::move, has(Role::position) || has(Role::moves) ? Role::other : Role::moves);
  if (!has(Role::position) && !has(Role::moves)) std::ranges::replace(roles_, Role::solution, Role::moves);
  find_moves(sample);
  find_sides_and_repeats();
  name_by_content(sample);
}

void Columns::check_names(std::span<const Cells> sample) {
  for (std::size_t index = 0; index < roles_.size(); ++index) {
    const SampleColumn column(sample, index);
    const auto is_borne_out = [&] {
      switch (roles_[index]) {
        case Role::position: return bare_name(names_[index]) == "fen" || column.any(is_position_cell);
        case Role::moves: return column.is_empty() || column.any(starts_like_moves) || column.all(is_digit_moves);
        case Role::move:
        case Role::solution: return column.any(starts_like_moves);
        default: return true;
      }
    };
    // "turn" and "move" may also be a move's number.
    const bool may_be_number =
        (bare_name(names_[index]) == "turn" && !has(Role::position)) || roles_[index] == Role::move;
    if (may_be_number && column.any(is_count) && !column.any(is_side_cell) && !column.any(is_move_cell)) {
      roles_[index] = Role::number;
    }
    const std::size_t first = *find(roles_[index]);
    const bool is_other_side = roles_[index] == Role::moves && is_pair_of_sides(names_[first], names_[index]) &&
                               std::count(roles_.begin(), roles_.begin() + index, Role::moves) == 1;
    if (!is_borne_out() || (first != index && !is_other_side)) roles_[index] = Role::other;
  }
}

void Columns::find_position(std::span<const Cells> sample) {
  for (std::size_t index = 0; index < roles_.size(); ++index) {
    if (has(Role::moves) && names_an_end(names_[index])) continue;  // the moves lead to it, not from it
    if (!SampleColumn(sample, index).any(is_position_cell)) continue;
    roles_[index] = Role::position;
    return;
  }
}

void Columns::find_moves(std::span<const Cells> sample) {
  const bool has_position = has(Role::position);
  const bool has_moves_column = has(Role::moves);
  for (std::size_t index = 0; index < roles_.size(); ++index) {
    const SampleColumn column(sample, index);
    const bool is_free = roles_[index] == Role::other;
    if (has_position && has_header_) {
      // Garbled moves must be reported, not kept as a tag. Other columns of moves, such as an engine's line, are tags.
      const bool is_named = role_named(names_[index]) == Role::moves;
      if (is_free && is_named && !has(Role::moves) && !column.all(is_count)) roles_[index] = Role::moves;
    } else if (roles_[index] == Role::red || roles_[index] == Role::black) {  // as on a score sheet
      // A slip of the pen or a closing "1-0" does not make it a column of names.
      if (!has_moves_column && column.half_or_more(is_move_cell)) roles_[index] = Role::moves;
    } else if (is_free && !has(Role::moves) && !has(Role::solution)) {
      const bool is_title = tag_named(names_[index]) == "Title" || tag_named(names_[index]) == "Opening";
      if (!is_title && column.any(is_move_cell)) roles_[index] = has_position ? Role::solution : Role::moves;
    } else if (is_free && index > 0 && roles_[index - 1] == Role::moves) {  // move1, move2, …
      const bool is_numbered = !names_[index].empty() && is_digit(names_[index].back());
      if (is_numbered && (column.is_empty() || column.any(is_move_cell))) roles_[index] = Role::moves;
    }
  }
}

void Columns::find_sides_and_repeats() {
  std::set<std::string> names_of_items;
  for (std::size_t index = 0; has_header_ && index < roles_.size(); ++index) {
    const std::string name = bare_name(names_[index]);
    if (roles_[index] == Role::other && !name.empty() && names_of_items.contains(name)) repeats_.push_back(index);
    if (roles_[index] == Role::position || roles_[index] == Role::moves) names_of_items.insert(name);
    if (roles_[index] != Role::moves) continue;
    const Role named = role_named(names_[index]);
    const auto side = side_of_moves_named(name);
    if (named == Role::red || side == Side::red) red_moves_ = index;
    if (named == Role::black || side == Side::black) black_moves_ = index;
  }
}

void Columns::name_by_content(std::span<const Cells> sample) {
  const auto position = find(Role::position);
  const bool lacks_side = position && SampleColumn(sample, *position).all([](std::string_view fen) {
    return fen.find(' ') == std::string_view::npos;
  });
  std::vector<std::size_t> texts;
  for (std::size_t index = 0; index < roles_.size(); ++index) {
    const SampleColumn column(sample, index);
    if (roles_[index] != Role::other) continue;
    if (lacks_side && !has(Role::side) && column.all(is_side_cell)) {
      roles_[index] = Role::side;
    } else if (!has_header_ && has(Role::moves) && !has(Role::result) && column.all(standard_result)) {
      roles_[index] = Role::result;
    } else if (column.any([](std::string_view cell) { return !parse_number<double>(cell) && !is_move_cell(cell); })) {
      texts.push_back(index);
    }
  }
  if (has_header_) return;
  if (const auto solution = find(Role::solution)) names_[*solution] = "Solution";
  if (!texts.empty() && (has(Role::solution) || (has(Role::moves) && texts.size() == 1))) names_[texts[0]] = "Title";
}

std::optional<std::size_t> Columns::find(Role role) const {
  const auto found = std::find(roles_.begin(), roles_.end(), role);
  return found == roles_.end() ? std::nullopt : std::optional<std::size_t>(found - roles_.begin());
}

std::optional<std::size_t> Columns::find_tag(std::string_view tag) const {
  const auto found = std::ranges::find(names_, tag, tag_named);
  return found == names_.end() ? std::nullopt : std::optional<std::size_t>(found - names_.begin());
}

std::string_view Columns::cell(const Cells& row, Role role) const {
  const auto column = find(role);
  return column && *column < row.size() ? trim(row[*column]) : "";
}

std::optional<std::size_t> Columns::second_item_in(const Cells& row) const {
  const auto found = std::find_if(repeats_.begin(), repeats_.end(), [&row](std::size_t column) {
    return column < row.size() && is_item_cell(row[column]);
  });
  return found == repeats_.end() ? std::nullopt : std::optional(*found);
}

std::string_view Columns::moves_of(Side side, const Cells& row) const {
  const auto column = side == Side::red ? red_moves_ : black_moves_;
  return has_moves_by_side() && *column < row.size() ? trim(row[*column]) : "";
}

std::string Columns::moves_in(const Cells& row) const {
  if (has_moves_by_side()) return std::string(trim(in_turn(moves_of(Side::red, row), moves_of(Side::black, row))));
  std::string moves;
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (role(column) == Role::moves) moves.append(row[column]) += ' ';
  }
  return std::string(trim(moves));
}

void Columns::gather_moves(Cells& row) const {
  const auto column = has(Role::moves) ? find(Role::moves) : find(Role::solution);
  if (!column || *column >= row.size()) return;
  const std::size_t spare = has_header_ ? row.size() - std::min(row.size(), names_.size()) : row.size();
  std::size_t end = *column + 1;
  // What is garbled goes with them, to be reported there.
  const auto continues = [&](std::size_t at) {
    const auto rest = std::span(row).subspan(at, std::min<std::size_t>(row.size() - at, 2));
    return std::any_of(rest.begin(), rest.end(), is_move_cell) || resembles_move(plain_form(trim(row[at])));
  };
  for (; end < row.size() && end - *column <= spare && continues(end); ++end) row[*column] += ' ' + row[end];
  row.erase(row.begin() + *column + 1, row.begin() + end);
}

}  // namespace chuhe
