#pragma once

// Telling whether a run of moves is a game of its own. All take text that has been through plain_form().

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/notation/written_move.hpp"

namespace chuhe {

// Up to the first word that is neither a move, a number nor punctuation.
std::vector<WrittenMove> leading_moves(std::u32string_view text, std::size_t most);

// So many moves seldom fit the usual start by chance.
inline constexpr std::size_t kPliesToTellAGame = 4;
// Whether all the moves can be played from the usual start, with Red first.
bool fit_usual_start(std::span<const WrittenMove> moves);

// Whether text that stands before moves names them, unlike "红方", "着法" or "第 2 回合".
bool is_title_of_moves(std::u32string_view text);
// Where the moves start, on a line that is only moves or a title and then moves.
std::optional<std::size_t> start_of_moves(std::u32string_view line);
std::string title_before(std::u32string_view written, std::u32string_view plain, std::size_t moves);

enum class LineGames : std::uint8_t { one, separate, either };
// Whether lines of moves are one game or a game each.
LineGames line_games(std::span<const std::u32string> lines, bool have_titles);

}  // namespace chuhe
