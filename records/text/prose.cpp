#include "records/text/prose.hpp"

#include <algorithm>

#include "core/notation/move_list.hpp"
#include "core/text/unicode.hpp"
#include "records/record.hpp"

namespace chuhe {

bool is_side_label(std::u32string_view word) {
  if (word.ends_with(':')) word.remove_suffix(1);
  if (word.ends_with(U'方')) word.remove_suffix(1);
  const std::string text = ascii_lower(to_utf8(word));
  return text == "红" || text == "紅" || text == "黑" || text == "red" || text == "black";
}

bool is_game_title(std::u32string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(U" 【"), line.size()));
  const std::size_t end = line.find_first_not_of(U" 0123456789一二三四五六七八九十百", 1);
  if (line.starts_with(U'第')) {
    return end > 1 && end < line.size() && std::u32string_view(U"局盘盤").find(line[end]) != line.npos;
  }
  return line.size() > 5 && is_digit(line[5]) && same_letters(to_utf8(line.substr(0, 5)), "game ");
}

bool holds_a_move(std::u32string_view plain) {
  for (std::size_t at = 0; at < plain.size(); ++at) {
    const bool may_start = at == 0 || plain[at] >= 0x80 ||
                           std::u32string_view(U" .,;:|=\"'").find(plain[at - 1]) != plain.npos ||
                           plain[at - 1] >= 0x80;
    if (may_start && !is_digit(plain[at]) && scan_move(plain.substr(at))) return true;
  }
  return false;
}

bool starts_with_move(std::u32string_view plain) {
  for (int step = 0; step < 2; ++step) {
    plain.remove_prefix(std::min(plain.find_first_not_of(U" ,"), plain.size()));
    if (scan_move(plain)) return true;
    plain.remove_prefix(move_number_length(plain));
  }
  return false;
}

bool starts_with_sentence(std::u32string_view text) {
  constexpr int kFewestWords = 3;
  text = text.substr(0, std::min(text.find_first_of(U"{([;"), std::size_t{40}));
  text.remove_prefix(std::min(text.find_first_not_of(U" ,"), text.size()));
  if (text.empty() || !(is_letter(text[0]) || text[0] >= 0x3400) || scan_move(text)) return false;
  int words = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (scan_move(text.substr(at)) && words < kFewestWords) return false;
    words += text[at] >= 0x3400 || (is_letter(text[at]) && (at == 0 || text[at - 1] == ' ')) ? 1 : 0;
  }
  const bool is_ending = standard_result(to_utf8(text.substr(0, text.find_first_of(U" ,。")))).has_value();
  return words >= kFewestWords && !is_ending;
}

int count_if_only_moves(std::u32string_view text) {
  // It is asked at every word, so a long line is judged by its start.
  constexpr std::size_t kSample = 200;
  constexpr std::size_t kLongestMove = 16;
  const std::size_t margin = text.size() > kSample ? kLongestMove : 0;
  text = text.substr(0, kSample);
  int moves = 0;
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(U" ,;、。.!?\""), text.size()));
    if (const auto scanned = scan_move(text)) {
      ++moves;
      text.remove_prefix(scanned->length);
    } else if (move_number_length(text) > 0) {
      text.remove_prefix(move_number_length(text));
    } else {
      return text.size() <= margin || standard_result(to_utf8(text.substr(0, 16))) ? moves : 0;
    }
  }
}

}  // namespace chuhe
