#pragma once

#include <array>
#include <map>
#include <utility>

#include "eval/win_model.hpp"
#include "search/searcher.hpp"
#include "train/training_game.hpp"

namespace chuhe {

// Finds the curves under which the results of games are likeliest, given the scores along the way.
class WinModelFit {
 public:
  // The score and the result are the same side's.
  void add(Score score, int phase, int half_points);
  // People's games come with no scores, so a sample of their positions is searched.
  void add(const TrainingGame& game);
  bool is_empty() const { return results_.empty(); }

  WinModel win_model() const;
  // For the single curve of expected_points().
  double points_spread() const;

 private:
  Searcher searcher_{4};
  std::map<std::pair<int, int>, std::array<int, 3>> results_;  // by rounded score and phase: losses, draws, wins
};

}  // namespace chuhe
