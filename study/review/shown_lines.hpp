#pragma once

// How much of an engine's line a person is shown.

#include <optional>
#include <span>
#include <vector>

#include "core/board.hpp"
#include "search/analysis.hpp"

namespace chuhe {

// The start of a line; or all of it, if it is a proof.
std::span<const Move> worth_showing(std::span<const Move> line, Score score);

// How many of a line's moves give its idea and see the captures out. Empty if it stops too soon to tell.
std::optional<std::size_t> plies_until_calm(const Board& start, std::span<const Move> line);

// The line that a review shows, and draws its findings from: a proof whole, and any other until it is calm. If it stops
// in the middle of an exchange, the recaptures are added.
std::vector<Move> settled_line(const Board& start, const Line& line);

}  // namespace chuhe
