#pragma once

#include <functional>

#include "engines/outside/outside_engine.hpp"
#include "play/match/engine_game.hpp"
#include "train/spsa.hpp"

namespace chuhe {

struct TuningGames {
  EngineSpec engine;  // it must offer the tunables as options
  Allowance allowance;
  int concurrency = 1;
  // These two are called one at a time. What they throw ends the run.
  std::function<Game()> next_opening;
  std::function<void(const Spsa&)> on_iteration;
};

// Plays a pair of games for each trial that is left. Returns why it could not go on, if it could not.
std::optional<Phrase> run_tuning(Spsa& spsa, const TuningGames& games, const Signals& signals);

}  // namespace chuhe
