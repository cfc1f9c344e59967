#pragma once

// Where the games of self-play start.

#include <cstdint>
#include <functional>
#include <span>

#include "core/game.hpp"
#include "eval/score.hpp"

namespace chuhe {

// A position that `value_of` finds still open. Most are some way into one of the `openings`, or near the start
// position, with random moves added. Others have pieces taken off, and a quarter are endings set up at random.
Position random_start(std::span<const Game> openings, std::uint64_t seed,
                      const std::function<Score(const Position&)>& value_of);

}  // namespace chuhe
