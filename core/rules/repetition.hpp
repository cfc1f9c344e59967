#pragma once

#include <optional>

#include "core/game.hpp"
#include "core/rules/chase.hpp"
#include "core/rules/verdict.hpp"

namespace chuhe {

// If the game's last position stands for the third time, the ply at which it first stood.
inline std::optional<int> loop_start(const Game& game) {
  const auto previous = game.previous_occurrence(game.plies());
  return previous ? game.previous_occurrence(*previous) : std::nullopt;
}

// What the move from `ply` did. A check chases nothing, whatever else it attacks.
struct Conduct {
  bool checks = false;
  Chases chases;
};
Conduct conduct_at(const Game& game, int ply);

// Judges the moves from `first_ply` to the end: the graver offence loses, and equal ones draw.
Verdict judge_loop(const Game& game, int first_ply, Rules::Repetition rule);

}  // namespace chuhe
