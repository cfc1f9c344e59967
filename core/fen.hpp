#pragma once

#include <string>
#include <string_view>

#include "core/position.hpp"
#include "core/result.hpp"

namespace chuhe {

// Reads the fields of a FEN in any program's dialect. For text as a person pastes it, see position_text.hpp.
Result<Position> parse_fen(std::string_view text);

// All six fields, with w or b, N and B.
std::string to_fen(const Position& position);
std::string to_fen(const Setup& setup);

}  // namespace chuhe
