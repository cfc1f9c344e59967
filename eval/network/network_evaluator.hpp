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
// view's accumulator is updated from an earlier position's, and only when a value is wanted. Recent values
// are kept too. Each thread needs its own.
class NetworkEvaluator {
 public:
  explicit NetworkEvaluator(const Network& network, InstructionSet instructions = fastest_instruction_set());

  Score operator()(const Game& game) {
    const Key key = game.position().key();
    CachedValue& cached = cache_[key % kCachedValues];
    if (cached.check != key >> 16U) cached = {key >> 16U, evaluate_last_(*this, game).value()};
    return Score(static_cast<int>(cached.value));
  }
  void prefetch(Key key) const { __builtin_prefetch(&cache_[key % kCachedValues]); }

 private:
  static constexpr std::size_t kRemembered = 64;  // plies, in a ring

  static constexpr std::size_t kCachedValues = 1 << 15;

  // A search comes back to many positions, at each new depth and by other orders of moves.
  struct CachedValue {
    std::uint64_t check : 48;
    std::int64_t value : 16;
  };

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
  std::array<CachedValue, kCachedValues> cache_{};
};

}  // namespace chuhe
