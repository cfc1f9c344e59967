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
  // The ratings are nominal: they have not been measured against people.
  static constexpr int kLowestElo = 400;
  static constexpr int kHighestElo = 2700;

  explicit Skill(int level);
  // The strongest level whose rating is no higher.
  static Skill of_elo(int elo);

  int elo() const;
  bool is_full() const { return level_ == kFull; }
  SearchRequest weakened(SearchRequest request) const;
  // Moves the line that this level plays to the front.
  void choose(Analysis& analysis, std::mt19937_64& random) const;

 private:
  int level_;
};

}  // namespace chuhe
