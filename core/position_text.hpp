#pragma once

#include <string_view>

#include "core/game.hpp"
#include "core/result.hpp"

namespace chuhe {

// A position as a person types or pastes it: a FEN or "startpos", perhaps followed by "moves ...". It may be quoted,
// full-width, part of an engine command, a PGN tag or a web address, and may end in a "; comment".
Result<Game> parse_position(std::string_view text);

// Whether the text was meant as a position, be it a valid one or not.
bool looks_like_position(std::string_view text);

}  // namespace chuhe
