#pragma once

// Where the games of self-play start.

#include <cstdint>
#include <functional>
#include <span>

#include "core/game.hpp"
#include "eval/material.hpp"
#include "eval/score.hpp"

namespace chuhe {

// A position that `value_of` finds still open. Most are some way into one of the `openings`, or near the start
// position, with random moves added. Others have pieces taken off, or are set up at random: mostly as endings.
Position random_start(std::span<const Game> openings, std::uint64_t seed,
                      const std::function<Score(const Position&)>& value_of);

// Some games go on to the mate, and so do all that start as endings: a lead that cannot win must be seen not to.
inline bool is_played_out(const Position& start, std::size_t number) {
  return number % 10 == 0 || phase_of(start.board()) <= kFullPhase / 4;
}

}  // namespace chuhe
