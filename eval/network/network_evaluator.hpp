#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/game.hpp"
#include "eval/network/instruction_set.hpp"
#include "eval/network/network.hpp"
#include "eval/network/piece_inputs.hpp"
#include "eval/score.hpp"

namespace chuhe {

// The network's value for the side to move, worked out from nothing.
Score evaluate(const Network& network, const Board& board);

// Gives the same for a game's last position, faster: a move changes only two or three of the pieces' inputs, so each
// view's accumulator is updated from an earlier position's, and only when a value is wanted. Each thread needs its own.
class NetworkEvaluator {
 public:
  explicit NetworkEvaluator(const Network& network, InstructionSet instructions = fastest_instruction_set());

  Score operator()(const Game& game) { return evaluate_last_(*this, game); }

 private:
  static constexpr std::size_t kRemembered = 64;  // plies, in a ring

  struct PlyState {
    Key key = 0;
    PerSide<int> leans{};
    PerSide<Perspective> perspectives{};
  };

  template <class Kernel>
  Score evaluate_last(const Game& game);
  template <class Kernel>
  void update(const Game& game, int ply, Side viewer);
  template <class Kernel>
  void refresh(const Board& board, int ply, Side viewer);
  struct Entries;

  PlyState& state_at(int ply) { return states_[static_cast<std::size_t>(ply) % kRemembered]; }
  std::int16_t* accumulator_at(int ply, Side viewer) {
    const std::size_t slot = 2 * (static_cast<std::size_t>(ply) % kRemembered) + static_cast<std::size_t>(viewer);
    return &accumulators_[slot * network_.shape.width];
  }

  Score (*evaluate_last_)(NetworkEvaluator&, const Game&);
  const Network& network_;
  std::array<PlyState, kRemembered> states_{};
  AlignedVector<std::int16_t> accumulators_;
  // The last board refreshed in each perspective, and its accumulator: the next one is usually much like it.
  std::array<Board, Perspective::kCount> cached_boards_{};
  AlignedVector<std::int16_t> cached_accumulators_;
};

}  // namespace chuhe
