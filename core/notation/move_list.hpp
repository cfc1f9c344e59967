#pragma once

// Lists of moves as people type them: in any notation, with or without commas and move numbers.

#include <string_view>
#include <vector>

#include "core/game.hpp"
#include "core/notation/read_move.hpp"
#include "core/result.hpp"

namespace chuhe {

// The game with the moves played one after another.
Result<Game> play_moves(Game game, std::string_view text, RankBase base = RankBase::zero);

// Moves that are all alternatives on the same board.
Result<std::vector<Move>> parse_alternatives(const Board& board, std::string_view text);

// Whether `text` is moves and nothing else, legal or not.
bool is_move_list(std::string_view text);

// The length of a move number ("12.", "3...") at the start of `text`, or 0.
std::size_t move_number_length(std::u32string_view text);

}  // namespace chuhe
