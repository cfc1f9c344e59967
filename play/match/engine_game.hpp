#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engines/engine.hpp"
#include "play/match/adjudicator.hpp"
#include "play/time_control.hpp"

namespace chuhe {

// How long a player may think: a clock, a limit for each move, or both.
struct Allowance {
  std::optional<TimeControl> clock;
  Limits limits;
};

struct Seat {
  Engine& engine;
  Allowance allowance;
};

struct GameConditions {
  Rules rules;
  bool adjudicates = true;
  const Network* network = &Network::builtin();  // for the built-in engine; see SearchRequest
  Adjudication adjudication;
};

enum class MatchTermination : std::uint8_t {
  mate,
  repetition_rule,
  drawn_by_rule,
  adjudication,
  time,
  illegal_move,
  engine_failure
};
inline constexpr std::array kTerminations{MatchTermination::mate,          MatchTermination::repetition_rule,
                                          MatchTermination::drawn_by_rule, MatchTermination::adjudication,
                                          MatchTermination::time,          MatchTermination::illegal_move,
                                          MatchTermination::engine_failure};
std::string_view keyword_of(MatchTermination termination);
constexpr bool is_engine_fault(MatchTermination termination) {
  return termination == MatchTermination::illegal_move || termination == MatchTermination::engine_failure;
}
constexpr bool is_forfeit(MatchTermination termination) {
  return termination == MatchTermination::time || is_engine_fault(termination);
}

struct EngineGame {
  struct Thought {
    std::optional<Score> score;  // the mover's
    int depth;
    std::uint64_t nodes;
    Seconds time;
  };

  Game game;
  std::vector<Thought> thoughts;  // one for each move after the opening
  std::optional<Side> winner;
  MatchTermination termination = MatchTermination::mate;
  Phrase reason;

  int opening_plies() const { return game.plies() - static_cast<int>(thoughts.size()); }
};

// Referees one game from the end of `opening`. Empty if it was stopped.
std::optional<EngineGame> play_game(const Game& opening, const Seat& red, const Seat& black,
                                    const GameConditions& conditions, const Signals& signals);

}  // namespace chuhe
