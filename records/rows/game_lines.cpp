#include "records/rows/game_lines.hpp"

#include <algorithm>

#include "core/notation/move_list.hpp"
#include "core/text/unicode.hpp"
#include "records/rows/row.hpp"
#include "records/text/headings.hpp"
#include "records/text/move_runs.hpp"
#include "records/text/position_line.hpp"
#include "records/text/prose.hpp"

namespace chuhe {
namespace {

bool is_blank_or_remark(std::string_view line) { return trim(line).empty() || trim(line).starts_with("# "); }

// Under a header, even two moves are a row's own game, if every row can start one.
bool is_column_of_games(LineReader& lines, std::size_t first, std::span<const std::u32string> rows) {
  while (first > 0 && is_blank_or_remark(*lines.peek(first - 1))) --first;
  if (first == 0 || rows.size() < 2) return false;
  const std::string& header = *lines.peek(first - 1);
  if (role_named(header) != Role::moves || plain_form(header).find(':') != std::u32string::npos) return false;
  return std::ranges::all_of(rows, [](std::u32string_view row) {
    const auto moves = leading_moves(row, kPliesToTellAGame);
    return move_number_length(row) == 0 && moves.size() > 1 && fit_usual_start(moves);
  });
}

// Whether blank lines part the games, and the lines between them are only wrapped.
bool are_paragraphs(LineReader& lines, std::size_t first, std::size_t end) {
  int paragraphs = 0;
  int inner_lines = 0;
  int inner_games = 0;
  bool follows_blank = true;
  for (std::size_t ahead = first; ahead < end && lines.peek(ahead) != nullptr; ++ahead) {
    const auto moves = leading_moves(plain_form(*lines.peek(ahead)), kPliesToTellAGame);
    const bool opens_paragraph = std::exchange(follows_blank, trim(*lines.peek(ahead)).empty());
    if (moves.empty()) continue;
    ++(opens_paragraph ? paragraphs : inner_lines);
    inner_games += !opens_paragraph && moves.size() > 1 && fit_usual_start(moves) ? 1 : 0;
  }
  return paragraphs > 1 && inner_lines > 0 && 2 * inner_games <= inner_lines;
}

LineGames games_in_lines(LineReader& lines, std::size_t first) {
  constexpr std::size_t kLinesToJudgeBy = 50;
  std::vector<std::u32string> moves;
  std::size_t titles = 0;
  std::size_t others = 0;
  for (std::size_t ahead = 0; ahead < first + kLinesToJudgeBy && lines.peek(ahead) != nullptr; ++ahead) {
    const std::string& line = *lines.peek(ahead);
    if (is_blank_or_remark(line)) continue;
    const std::u32string plain = plain_form(line);
    if (const auto start = leading_moves(plain, 2).size() == 2 ? 0 : start_of_moves(plain)) {
      moves.push_back(plain.substr(*start));
      titles += *start > 0 ? 1 : 0;
    } else if (has_known_heading(line) || line.starts_with('[') || find_fen(plain)) {
      return LineGames::one;
    } else {
      others += ahead > first ? 1 : 0;
    }
  }
  // Where titles or remarks stand between the lines, the reader of pasted text does better.
  if (4 * others > moves.size() || are_paragraphs(lines, first, first + kLinesToJudgeBy)) return LineGames::one;
  const LineGames games = line_games(moves, 2 * titles > moves.size());
  return games == LineGames::one && is_column_of_games(lines, first, moves) ? LineGames::either : games;
}

Record game_of_line(const std::string& line, int number) {
  static const Columns kColumns({"Title", "moves"}, {});
  const std::u32string written = to_utf32(line);
  const std::u32string plain = plain_form(line);
  const std::size_t start = start_of_moves(plain).value_or(0);
  return record_of_row(kColumns, {title_before(written, plain, start), to_utf8(written.substr(start))}, number);
}

}  // namespace

RecordSource read_if_game_lines(LineReader& lines, std::size_t first) {
  const LineGames games = games_in_lines(lines, first);
  if (games == LineGames::one) return nullptr;
  return [&lines, is_ambiguous = games == LineGames::either]() mutable -> std::optional<Record> {
    const auto is_game = [](const std::string& line) {
      return !is_blank_or_remark(line) && (holds_a_move(plain_form(line)) || resembles_fen(line));
    };
    while (lines.peek() != nullptr && !is_game(*lines.peek())) lines.advance();
    if (lines.peek() == nullptr) return std::nullopt;
    Record record = game_of_line(*lines.peek(), lines.line_number());
    if (std::exchange(is_ambiguous, false)) {
      record.warnings.push_back({record.line,
                                 {"each line was read as a game; if the lines are one game, number its moves",
                                  "已把每一行当作一局棋；如果这些行是同一局，请给着法标上回合数"}});
    }
    lines.advance();
    return record;
  };
}

}  // namespace chuhe
