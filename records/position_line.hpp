#pragma once

// The lines of a list of positions.

#include <string>
#include <string_view>

#include "core/game.hpp"
#include "core/result.hpp"

namespace chuhe {

// The line without its number ("12. ") or a remark. Empty if that is all it has.
std::string position_text_of(const std::string& line);

// As parse_position(), but the FEN may also have a label before or after it.
Result<Game> parse_labelled_position(const std::string& text);

// Whether a move stands anywhere in text that has been through plain_form().
bool holds_a_move(std::u32string_view plain);

}  // namespace chuhe
