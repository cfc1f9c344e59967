#pragma once

// What is asked of a search.

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/game.hpp"
#include "core/rules/rule_sets.hpp"
#include "eval/network/network.hpp"

namespace chuhe {

class TablebaseProbe;

using Milliseconds = std::chrono::milliseconds;

// One player's clock.
struct GameClock {
  Milliseconds remaining{};
  Milliseconds increment{};
  int moves_to_go = 0;  // until more time is added; 0 if it never is
};

// The first limit reached ends the search. With none, it runs until it is stopped.
struct Limits {
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  std::optional<Milliseconds> time;
  std::optional<int> mate;  // stop on finding a mate in this many moves
  std::optional<PerSide<GameClock>> clocks;
  std::optional<std::uint64_t> soft_nodes;  // start no further depth after this many
  bool may_ponder = false;  // some of the opponent's time will be ours, so the clock can be spent more freely

  bool any() const { return depth || nodes || soft_nodes || time || mate || clocks; }
};

struct SearchRequest {
  Game game;  // its history counts for the repetition rules
  Limits limits;
  int lines = 1;
  std::vector<Move> candidates;  // legal moves to choose among; if empty, all
  Rules rules;
  // Null for the hand-written evaluation.
  const Network* network = &Network::builtin();
  const TablebaseProbe* tablebases = nullptr;
  bool wants_quick_mate = true;  // see quick_mate.hpp
};

}  // namespace chuhe
