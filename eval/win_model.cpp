#include "eval/win_model.hpp"

#include <cmath>

#include "eval/material.hpp"

namespace chuhe {
namespace {

double logistic(double x) { return 1 / (1 + std::exp(-x)); }

}  // namespace

Odds WinModel::odds(Score score, int phase) const {
  if (score.is_decisive()) return score.is_win() ? Odds{1, 0, 0} : Odds{0, 0, 1};
  const double opening = static_cast<double>(phase) / kFullPhase;
  const double even_odds = std::lerp(even_odds_ending, even_odds_opening, opening);
  const double spread = std::lerp(spread_ending, spread_opening, opening);
  const double win = logistic((score.value() - even_odds) / spread);
  const double loss = logistic((-score.value() - even_odds) / spread);
  return {win, 1 - win - loss, loss};
}

double expected_points(Score score, double spread) { return 100 * logistic(score.value() / spread); }

}  // namespace chuhe
