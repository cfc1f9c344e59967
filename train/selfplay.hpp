#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "eval/network/network.hpp"
#include "platform/signals.hpp"
#include "train/training_game.hpp"

namespace chuhe {

struct Selfplay {
  int games = 0;
  std::uint64_t nodes = 0;  // for each move; the depth in hand is finished
  std::uint64_t seed = 0;   // with a game's number, it fixes the whole game
  int threads = 1;
  std::vector<Game> openings;  // to vary from; if there are none, the start position
  // Called for each game, one call at a time. What it throws ends the run.
  std::function<void(const TrainingGame&)> on_game;
  const Network* network = &Network::builtin();  // null for the hand-written evaluation
};

// Plays chuhe against itself, each game from a random_start().
void run_selfplay(const Selfplay& selfplay, const Signals& signals);

}  // namespace chuhe
