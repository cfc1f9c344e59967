#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/game.hpp"
#include "eval/network/instruction_set.hpp"
#include "eval/network/network.hpp"
#include "eval/score.hpp"

namespace chuhe {

// The network's value for the side to move, worked out from nothing.
Score evaluate(const Network& network, const Board& board);

// Gives the same for a game's last position, faster: a move changes only two or three inputs, so the hidden layer is
// carried forward from an earlier position, and only when a value is wanted. Each thread needs its own.
class NetworkEvaluator {
 public:
  explicit NetworkEvaluator(const Network& network, InstructionSet instructions = fastest_instruction_set());

  Score operator()(const Game& game) { return evaluate_last_(*this, game); }

 private:
  static constexpr std::size_t kRemembered = 64;  // plies, in a ring

  // One for each kernel and width, so that its loops become straight runs of vector instructions.
  template <class Kernel, int kWidth>
  Score evaluate_last(const Game& game);
  template <int kWidth>
  struct Entries;

  Score (*evaluate_last_)(NetworkEvaluator&, const Game&);
  const Network& network_;
  std::array<Key, kRemembered> keys_{};
  AlignedVector<std::int16_t> hidden_;  // for each ply, Red's view and then Black's
};

}  // namespace chuhe
