#pragma once

// Which games and positions the trainers learn from.

#include "train/training_game.hpp"

namespace chuhe {

// Whether a static evaluation can be expected to judge the position at `ply`: no check, and no capture that pays.
bool is_worth_learning(const TrainingGame& game, int ply);

// One game in `share` is kept back, to show whether a fit is learning or memorising. The game's own key decides, so it
// stays held out whatever files come with it.
inline bool is_held_out(const TrainingGame& game, unsigned share) { return game.game.position().key() % share == 0; }

}  // namespace chuhe
