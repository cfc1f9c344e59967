#pragma once

// A verdict with its grounds, for explaining it to a person.

#include <optional>
#include <vector>

#include "core/game.hpp"
#include "core/rules/repetition.hpp"

namespace chuhe {

struct Ruling {
  struct LoopMove {
    int ply;  // the position that it was played from
    Conduct conduct;
  };

  std::optional<Verdict> verdict;
  int ply = 0;  // where the game ended; players often go on, since an arbiter acts only on a claim
  // While the game is open but its position has stood twice: the verdict if the same moves are played once more.
  std::optional<Verdict> threatened;
  std::vector<LoopMove> loop;  // the moves that either verdict rests on, if it is about a repetition
};

// Finds the first point at which the game ended.
Ruling rule_on(const Game& game, const Rules& rules);

// "check", "chase: the horse on c4 chases the chariot on d6" or "idle".
Phrase describe(const Game& game, const Ruling::LoopMove& move);

}  // namespace chuhe
