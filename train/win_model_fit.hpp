#pragma once

#include <vector>

#include "eval/win_model.hpp"
#include "search/searcher.hpp"
#include "train/network_samples.hpp"

namespace chuhe {

// Finds the curves under which the results of games are likeliest, given the scores along the way.
class WinModelFit {
 public:
  // The score and the result are those of the side to move.
  void add(Score score, const Board& board, int half_points, double stall = 0);
  // People's games come with no scores, so a sample of their positions is searched: some of the endings deeply, to show
  // what a stall means.
  void add(const TrainingGame& game);
  bool is_empty() const { return results_.empty(); }

  WinModel win_model() const;
  // For the single curve of expected_points().
  double points_spread() const;

 private:
  struct Result {
    NetworkSample position;  // its target is the result
    Score score;
    double stall;
  };

  Line search(const Game& game);

  Searcher searcher_{4};
  int games_ = 0;
  int endings_with_a_lead_ = 0;
  std::vector<Result> results_;
};

}  // namespace chuhe
