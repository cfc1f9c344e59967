#pragma once

#include <random>

#include "search/analysis.hpp"
#include "search/request.hpp"

namespace chuhe {

// Play below full strength. A weaker level looks less far ahead and chooses less carefully among the moves that look
// best, so that its mistakes are plausible ones.
class Skill {
 public:
  static constexpr int kFull = 20;
  // A nominal scale for GUIs that ask for a rating; it has not been measured against people.
  static constexpr int kLowestElo = 800;
  static constexpr int kHighestElo = 2800;

  explicit Skill(int level);
  static Skill of_elo(int elo) { return Skill((elo - kLowestElo) * kFull / (kHighestElo - kLowestElo)); }

  bool is_full() const { return level_ == kFull; }
  SearchRequest weakened(SearchRequest request) const;
  // Moves the line that this level plays to the front.
  void choose(Analysis& analysis, std::mt19937_64& random) const;

 private:
  int level_;
};

}  // namespace chuhe
