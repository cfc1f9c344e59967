#pragma once

#include <memory>
#include <span>
#include <vector>

#include "train/gpu/data.hpp"

namespace chuhe::gpu {

// Thousands of games of self-play at once, one for each warp. They go on from round to round.
class Players {
 public:
  struct Round {
    std::span<const GameStart> starts;  // for the games that begin; it ends early if they run out
    int soft_nodes;
    int moves;  // in all games together
  };
  struct Results {
    std::vector<PlayedGame> games;  // those that ended
    std::uint64_t moves;
    std::uint64_t nodes;
  };

  Players(const Tables& tables, int most_starts);
  ~Players();

  int count() const;
  // Returns at once, so that the processor can work meanwhile.
  void begin(const PackedNetwork& network, const Round& round);
  Results finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace chuhe::gpu
