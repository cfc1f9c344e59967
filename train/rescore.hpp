#pragma once

#include <cstdint>
#include <span>

#include "search/searcher.hpp"
#include "train/training_game.hpp"

namespace chuhe {

// Gives every move of people's games a search's score, so that they can be learnt from as self-play is.
class Rescorer {
 public:
  Rescorer(const Network* network, std::uint64_t nodes, int threads);

  // A game's scores do not depend on the other games or on the number of threads.
  void rescore(std::span<TrainingGame> games);

 private:
  void rescore(TrainingGame& game, Searcher& searcher) const;

  const Network* network_;
  std::uint64_t nodes_;
  TbbExecutor executor_;
};

}  // namespace chuhe
