#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <vector>

#include "train/training_game.hpp"

namespace chuhe {

// A position as the network's trainer needs it: turned so that Red is to move.
struct NetworkSample {
  NetworkSample(const Board& board, float mover_points);

  std::span<const std::uint16_t> pieces() const { return {inputs.data(), size}; }

  std::array<std::uint16_t, 32> inputs{};
  std::uint8_t size = 0;
  std::uint8_t output;
  std::array<std::uint8_t, 2> chances;  // the mover's, and the other side's
  float target;                         // the mover's expected points, from 0 to 1
};

class NetworkSamples {
 public:
  // For each position of a game, `imitations` more lie one random move away, valued by the hand-written evaluation.
  // They cost almost nothing, and teach a network the basics where there are few games.
  // A position's target is its score, mixed with `result_share` of the game's result.
  NetworkSamples(int imitations, float result_share) : imitations_(imitations), result_share_(result_share) {}

  void add(const TrainingGame& game);
  // Changes with the games, their order and their targets.
  std::uint32_t fingerprint() const {
    return static_cast<std::uint32_t>(fingerprint_ + played.size() + imitated.size());
  }

  std::vector<NetworkSample> played;
  std::vector<NetworkSample> imitated;
  std::vector<NetworkSample> held_out;  // whole games, since positions of one game are much alike

 private:
  int imitations_;
  float result_share_;
  Key fingerprint_ = 0;
  std::mt19937_64 random_;
};

}  // namespace chuhe
