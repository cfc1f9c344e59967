#pragma once

// Comparison training: a network learns to value the move that a master chose above the others. A game's result is
// one noisy lesson, but each of its moves is another, and costs no self-play.

#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/game.hpp"
#include "platform/executor.hpp"
#include "train/float_network.hpp"
#include "train/packed_board.hpp"

namespace chuhe {

// Where each sound move of one position leads once the captures are over. The chosen move's outcome is the first.
struct MoveComparison {
  Side chooser;
  std::vector<PackedBoard> outcomes;
};

// The moves of people's games that are to be compared.
class ChosenMoves {
 public:
  void add(const Game& game);
  // In the same order on any number of threads. `network` judges which moves are sound, and a position is left out if
  // the chosen one is not: then the reason was a combination, or a blunder, and no static value can show it.
  // `goes_on` is told the share that is done, from one of the threads; if it answers no, the result is empty.
  std::optional<std::vector<MoveComparison>> compare(const Network& network, Executor& executor,
                                                     const std::function<bool(double)>& goes_on) const;

 private:
  struct ChosenMove {
    PackedBoard board;
    Move move;
  };

  std::vector<ChosenMove> moves_;
  std::unordered_map<Key, unsigned> times_played_;
};

// Adds the slope of the cross-entropy of the choice, estimated from a few rivals that `seed` picks.
void add_comparison_gradient(const FloatNetwork& network, const MoveComparison& comparison, std::uint64_t seed,
                             AlignedVector<float>& gradient);

}  // namespace chuhe
