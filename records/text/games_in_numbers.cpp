#include "records/text/games_in_numbers.hpp"

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/replay.hpp"
#include "records/text/dhtmlxq.hpp"
#include "records/text/text_formats.hpp"

namespace chuhe {
namespace {

// CHE is 1, the number of moves, and then ten numbers for each, of which the second is always 32.
bool is_che(const std::vector<std::string_view>& words) {
  return words.size() >= 12 && words[0] == "1" && words[3] == "32";
}

void add_che_moves(Draft& draft, const std::vector<std::string_view>& words) {
  constexpr std::size_t kPerMove = 10;
  const auto number = [&words](std::size_t at) { return parse_number<std::uint8_t>(words[at]).value_or(UINT8_MAX); };
  for (std::size_t at = 2; at + kPerMove <= words.size(); at += kPerMove) {
    const CoordinateMove points{kFileCount - 1 - number(at + 4), number(at + 3), kFileCount - 1 - number(at + 6),
                                number(at + 5)};
    draft.add_move(draft.moves.size() - 1, {points, "", draft.first_line});
  }
  if (draft.moves.size() - 1 < parse_number<int>(words[1])) {
    draft.fail(draft.first_line, phrase("the file should have {} moves, but has {}", "文件应有 {} 步，实际只有 {} 步",
                                        words[1], draft.moves.size() - 1));
  }
}

}  // namespace

bool is_digit_moves(std::string_view text) {
  constexpr std::size_t kFewestDigits = 12;  // so that a date is not taken for two moves
  return text.size() >= kFewestDigits && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_game_in_numbers(std::string_view line) {
  if (line.find_first_not_of("0123456789 ") != std::string_view::npos) return false;
  return is_che(split_words(line)) || is_digit_moves(line);
}

RecordSource read_games_in_numbers(LineReader& lines) {
  return [&lines]() -> std::optional<Record> {
    while (lines.peek() != nullptr && !is_game_in_numbers(trim(*lines.peek()))) lines.advance();
    if (lines.peek() == nullptr) return std::nullopt;
    Draft draft{.first_line = lines.line_number(), .gives_points = true};
    if (const auto words = split_words(*lines.peek()); is_che(words)) {
      add_che_moves(draft, words);
    } else {
      add_digit_moves(draft, kRoot, *lines.peek(), draft.first_line);
    }
    lines.advance();
    return replay(std::move(draft));
  };
}

}  // namespace chuhe
