#include "engines/skill.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace chuhe {

Skill::Skill(int level) : level_(std::clamp(level, 0, kFull)) {}

Skill Skill::of_elo(int elo) {
  int level = kFull;
  while (level > 0 && Skill(level).elo() > elo) --level;
  return Skill(level);
}

int Skill::elo() const { return level_ == 0 ? kLowestElo : is_full() ? kHighestElo : 500 + 100 * level_; }

SearchRequest Skill::weakened(SearchRequest request) const {
  if (is_full()) return request;
  if (request.network != nullptr) request.network = &Network::modest();
  request.wants_quick_mate = false;
  const int depth = 1 + level_ / 2;
  request.limits.depth = std::min(depth, request.limits.depth.value_or(depth));
  // The lowest level may choose any move at all, and so now and then gives a piece away.
  request.lines = std::max(request.lines, level_ == 0 ? kMaxMoves : 3 + (kFull - level_) / 3);
  return request;
}

void Skill::choose(Analysis& analysis, std::mt19937_64& random) const {
  if (is_full() || analysis.lines.empty()) return;
  // The loss that makes a move e times less likely to be chosen. After a change to the search, set these by matches so
  // that each level is as strong as it was.
  constexpr std::array<double, kFull> kTemperatures{200, 185, 168, 148, 130,  111, 93,  76,  62, 50,
                                                    41,  34,  26,  20,  15.5, 12,  9.5, 7.5, 6,  4.5};
  const double temperature = kTemperatures[level_];
  std::vector<double> likelihoods;
  for (const Line& line : analysis.lines) {
    likelihoods.push_back(std::exp((line.score - analysis.lines.front().score) / temperature));
  }
  const auto chosen =
      analysis.lines.begin() + std::discrete_distribution<int>(likelihoods.begin(), likelihoods.end())(random);
  std::rotate(analysis.lines.begin(), chosen, chosen + 1);
}

}  // namespace chuhe
