#include "records/text/move_runs.hpp"

#include <algorithm>

#include "core/notation/move_list.hpp"
#include "core/notation/read_move.hpp"
#include "core/text/unicode.hpp"
#include "records/record.hpp"
#include "records/text/field_names.hpp"
#include "records/text/prose.hpp"

namespace chuhe {
namespace {

constexpr std::u32string_view kBetweenMoves = U" ,;、。.!?\"，";

// Whether the text has a move number after its first move.
bool is_numbered_inside(std::u32string_view line) {
  for (std::size_t at = std::min(line.find_first_not_of(U" 0123456789"), line.size()) + 1; at < line.size(); ++at) {
    if (line[at - 1] == ' ' && move_number_length(line.substr(at, 8)) > 0) return true;
  }
  return false;
}

}  // namespace

std::vector<WrittenMove> leading_moves(std::u32string_view text, std::size_t most) {
  std::vector<WrittenMove> moves;
  std::vector<WrittenMove> as_vietnamese;
  bool is_vietnamese = false;
  while (moves.size() < most) {
    text.remove_prefix(std::min(text.find_first_not_of(kBetweenMoves), text.size()));
    const auto scanned = scan_move(text);
    const std::size_t length = scanned ? scanned->length : move_number_length(text);
    if (length == 0) break;
    if (scanned) {
      moves.push_back(scanned->move);
      as_vietnamese.push_back(scan_vietnamese(text).value_or(*scanned).move);
      is_vietnamese |= is_in_vietnamese(scanned->move);
    }
    text.remove_prefix(length);
  }
  return is_vietnamese ? as_vietnamese : moves;
}

bool fit_usual_start(std::span<const WrittenMove> moves) {
  const auto fit = [moves](RankBase base) {
    Board board = Position::start().board();
    for (const WrittenMove& move : moves) {
      const MoveList matches = matching_moves(board, move, base);
      if (matches.empty()) return false;
      board.play(matches[0]);
    }
    return true;
  };
  return fit(RankBase::zero) || fit(RankBase::one);
}

bool is_title_of_moves(std::u32string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  text = text.substr(0, text.find_last_not_of(U" :") + 1);
  const std::string lower = ascii_lower(to_utf8(text));
  const bool has_word =
      std::any_of(text.begin(), text.end(), [](char32_t each) { return is_letter(each) || each > 0xBF; });
  const bool is_turn = lower.starts_with("move") || lower.find("回合") != lower.npos || lower.ends_with("步");
  return has_word && !is_turn && !is_side_label(text) && role_named(lower) != Role::moves &&
         count_if_only_moves(text) == 0 && !standard_result(lower);
}

std::optional<std::size_t> start_of_moves(std::u32string_view line) {
  constexpr std::size_t kLongestTitle = 100;
  constexpr std::size_t kEnoughMoves = 3;
  if (count_if_only_moves(line) > 0) return 0;
  const std::u32string_view start = line.substr(0, kLongestTitle);
  // A garbled move further on is for the game's reader to report.
  if (const std::size_t colon = start.rfind(':'); colon != start.npos && starts_with_move(line.substr(colon + 1))) {
    const std::u32string_view rest = line.substr(colon + 1);
    const bool is_moves = count_if_only_moves(rest) > 0 || leading_moves(rest, kEnoughMoves).size() == kEnoughMoves;
    const bool is_title = is_title_of_moves(start.substr(0, colon)) || count_if_only_moves(start.substr(0, colon)) == 1;
    return is_moves && is_title ? std::optional(colon + 1) : std::nullopt;
  }
  if (leading_moves(line, kEnoughMoves).size() == kEnoughMoves) return 0;
  for (std::size_t gap = 0; (gap = start.find_first_of(U" =", gap + 1)) != start.npos;) {
    if (!starts_with_move(line.substr(gap + 1))) continue;
    const bool is_title = is_title_of_moves(start.substr(0, gap)) && !holds_a_move(start.substr(0, gap));
    return is_title && count_if_only_moves(line.substr(gap + 1)) > 1 ? std::optional(gap + 1) : std::nullopt;
  }
  return std::nullopt;
}

std::string title_before(std::u32string_view written, std::u32string_view plain, std::size_t moves) {
  return std::string(trim(to_utf8(written.substr(0, plain.substr(0, moves).find_last_not_of(U" :=,") + 1))));
}

LineGames line_games(std::span<const std::u32string> lines, bool have_titles) {
  constexpr std::size_t kLongEnough = 1000;
  std::vector<WrittenMove> joined;
  std::size_t opening = 0;  // lines whose first moves fit the start
  std::size_t whole = 0;    // lines of which all do
  std::size_t longest = 0;
  for (const std::u32string& line : lines) {
    const std::vector<WrittenMove> moves = leading_moves(line, kLongEnough);
    const auto first_moves = std::span(moves).first(std::min(moves.size(), kPliesToTellAGame));
    opening += moves.size() > 1 && fit_usual_start(first_moves) ? 1 : 0;
    whole += moves.size() > 1 && fit_usual_start(moves) ? 1 : 0;
    longest = std::max(longest, moves.size());
    joined.insert(joined.end(), moves.begin(), moves.end());
  }
  if (lines.size() < 2 || opening == 0) return LineGames::one;
  if (have_titles) return LineGames::separate;
  if (2 * opening <= lines.size()) return LineGames::one;
  // Move numbers tell where each game starts, and a pair of moves a line is how one game is usually written.
  if (std::any_of(lines.begin(), lines.end(), is_numbered_inside)) return LineGames::one;
  const bool are_all_games = whole == lines.size();
  constexpr std::size_t kMostThatJoinByChance = 3;
  const bool may_be_games = are_all_games && longest > 2 && lines.size() <= kMostThatJoinByChance;
  if (fit_usual_start(joined)) return may_be_games ? LineGames::either : LineGames::one;
  const bool are_pairs_numbered = move_number_length(lines[1].substr(lines[1].starts_with(' ') ? 1 : 0)) > 0;
  return longest > 2 || (are_all_games && !are_pairs_numbered) ? LineGames::separate : LineGames::one;
}

}  // namespace chuhe
