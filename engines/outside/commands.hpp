#pragma once

// The commands that a client sends.

#include <string>

#include "engines/dialect.hpp"
#include "search/request.hpp"

namespace chuhe {

// The position at `first_ply`, and the moves since.
std::string position_command(const Game& game, int first_ply, RankBase base);

// UCCI has no "searchmoves", so there "banmoves" comes first, on a line of its own.
std::string go_command(const SearchRequest& request, Protocol protocol, RankBase base, bool in_milliseconds);

}  // namespace chuhe
