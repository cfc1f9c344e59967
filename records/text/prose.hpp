#pragma once

// Telling a sentence that mentions a move from the moves of the game. All take text that has been through plain_form().

#include <string_view>

namespace chuhe {

// "红", "黑方": what score sheets put before a move.
bool is_side_label(std::u32string_view word);
// "第二局", "Game 2": a line that parts two games.
bool is_game_title(std::u32string_view line);
// Whether a move stands anywhere, or first, after any punctuation and move number.
bool holds_a_move(std::u32string_view plain);
bool starts_with_move(std::u32string_view plain);
// Whether several words come first, and are not a result.
bool starts_with_sentence(std::u32string_view text);
// How many moves the text has, if it has nothing else but numbers, punctuation and a result; otherwise 0.
int count_if_only_moves(std::u32string_view text);

}  // namespace chuhe
