#pragma once

#include <optional>

#include "core/game.hpp"
#include "core/rules/chase.hpp"
#include "core/rules/verdict.hpp"

namespace chuhe {

// If the game's last position is to be judged as a repetition, the ply at which the loop began. That takes a third
// occurrence, or a second if the first came after `search_root`: a search need not play out a loop of its own making.
inline std::optional<int> loop_start(const Game& game, int search_root = kMaxGamePlies) {
  const auto previous = game.previous_occurrence(game.plies());
  if (!previous || *previous > search_root) return previous;
  return game.previous_occurrence(*previous);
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
