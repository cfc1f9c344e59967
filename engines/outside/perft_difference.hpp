#pragma once

#include <functional>
#include <optional>

#include "engines/outside/outside_engine.hpp"
#include "search/perft/perft.hpp"

namespace chuhe {

// Where another move generator parts from ours.
struct PerftDifference {
  enum class Kind : std::uint8_t {
    missing,     // it lacks a legal move
    extra,       // it makes an illegal move, or a legal one twice
    miscounted,  // its count for this move is wrong, yet it counts the position after the move rightly
  };

  Game game;  // from the start to the position in question
  Kind kind;
  Move move;
  Phrase rule;
};

struct PerftComparison {
  std::uint64_t our_nodes = 0;
  std::uint64_t their_nodes = 0;
  std::optional<PerftDifference> difference;
};

using Divider = std::function<Result<OutsideEngine::MoveCounts, EngineFault>(const Game&, int depth)>;

// Follows the first move whose counts differ, down to the position where the lists of moves do.
Result<PerftComparison, EngineFault> compare_perft(Game game, int depth, Perft& ours, const Divider& theirs);

}  // namespace chuhe
