#pragma once

#include <cstdint>
#include <deque>
#include <random>

#include "train/packed_board.hpp"
#include "train/training_game.hpp"

namespace chuhe {

// A position and what it should be worth, packed so that 300 million fit in 12 GB.
class NetworkSample {
 public:
  NetworkSample(const Board& board, float mover_points);

  Board board() const { return board_.unpacked(); }
  // The mover's expected points, from 0 to 1.
  float target() const { return static_cast<float>(target_) / kWholePoint; }

 private:
  static constexpr float kWholePoint = 0xFFFF;

  PackedBoard board_;
  std::uint16_t target_;
};
static_assert(sizeof(NetworkSample) == 32);

// A vector would need twice the memory while it grows.
using SampleList = std::deque<NetworkSample>;

// What a position's target is made of, beside its own score. The shares are from 0 to 1.
struct TargetMix {
  float result_share = 0.03F;
  // The lambda of TD(lambda): each later score of the game counts this share of the one before it.
  float look_ahead = 0.7F;
};

class NetworkSamples {
 public:
  // For each position of a game, `imitations` more lie one random move away, valued by the hand-written evaluation.
  // They cost almost nothing, and teach a network the basics where there are few games.
  NetworkSamples(int imitations, TargetMix mix) : imitations_(imitations), mix_(mix) {}

  void add(const TrainingGame& game);
  // Changes with the games, their order and their targets.
  std::uint32_t fingerprint() const {
    return static_cast<std::uint32_t>(fingerprint_ + played.size() + imitated.size());
  }

  SampleList played;
  SampleList imitated;
  SampleList held_out;  // whole games, since positions of one game are much alike

 private:
  void imitate_neighbours(const Board& board);

  int imitations_;
  TargetMix mix_;
  Key fingerprint_ = 0;
  std::mt19937_64 random_;
};

}  // namespace chuhe
