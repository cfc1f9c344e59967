#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

#include "core/notation/write_move.hpp"
#include "play/match/standings.hpp"

namespace chuhe {

struct Contestant {
  std::string name;
  EngineFactory make_engine;
  Allowance allowance;
};

struct Match {
  std::array<Contestant, 2> players;
  GameConditions conditions;
  std::function<Game()> next_opening;  // called once for each pair, in order
  int games = 0;
  int concurrency = 1;
  std::optional<Sprt> sprt;  // ends the match as soon as it is decided
  // Called after each game, one call at a time. What it throws ends the match.
  std::function<void(const MatchGame&, const Standings&)> on_game;
};

struct MatchResult {
  Standings standings;
  Sprt::Decision decision = Sprt::Decision::undecided;
  std::optional<EngineFault> fault;  // why the match could not go on
};

// An engine that fails loses that game and is started afresh for the next.
MatchResult run_match(const Match& match, const Signals& signals);

// The game with its players, conditions and each move's score, depth and time.
std::string to_pgn(const Match& match, const MatchGame& game, Notation notation);

}  // namespace chuhe
