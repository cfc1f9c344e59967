#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/game.hpp"
#include "eval/network/network.hpp"
#include "eval/score.hpp"

namespace chuhe {

// The network's value for the side to move, worked out from nothing.
Score evaluate(const Network& network, const Board& board);

// Gives the same for a game's last position, faster: a move changes only two or three inputs, so the hidden layer is
// carried forward from an earlier position, and only when a value is wanted. Each thread needs its own.
class NetworkEvaluator {
 public:
  explicit NetworkEvaluator(const Network& network);

  Score operator()(const Game& game);

 private:
  static constexpr int kRemembered = 64;  // plies, in a ring

  static std::size_t slot_of(int ply) { return static_cast<unsigned>(ply) % kRemembered; }
  std::int16_t* hidden_at(int ply) { return &hidden_[slot_of(ply) * 2 * network_.width]; }
  bool remembers(const Game& game, int ply) const { return keys_[slot_of(ply)] == game.position_at(ply).key(); }
  void advance(const Game& game, int ply);

  const Network& network_;
  std::array<Key, kRemembered> keys_{};
  AlignedVector<std::int16_t> hidden_;  // for each ply, Red's view and then Black's
};

}  // namespace chuhe
