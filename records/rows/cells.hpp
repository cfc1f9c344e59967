#pragma once

// What a cell holds, told from its text alone.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chuhe {

using Cells = std::vector<std::string>;

bool is_position_cell(std::string_view cell);
// Whether it holds moves and nothing else.
bool is_move_cell(std::string_view cell);
// Whether it starts with a move, or is a whole PGN game.
bool starts_like_moves(std::string_view cell);
// Whether it looks like a position or like moves.
bool is_item_cell(std::string_view cell);

// 2 for a word such as "won" or 胜, 1 for a draw and 0 for a loss. It does not say whose they are.
std::optional<int> half_points_in_word(std::string_view cell);

}  // namespace chuhe
