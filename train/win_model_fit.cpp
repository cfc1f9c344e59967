#include "train/win_model_fit.hpp"

#include <cmath>

namespace chuhe {
namespace {

constexpr double kLeastOdds = 1e-9;

// Moves one positive parameter at a time while that lowers the cost, in ever smaller steps.
template <std::size_t kSize, class Cost>
std::array<double, kSize> minimise(std::array<double, kSize> best, Cost cost) {
  constexpr double kLargest = 10'000;
  double least = cost(best);
  for (int halvings = 0; halvings < 8;) {
    const double before = least;
    for (std::size_t index = 0; index < 2 * kSize; ++index) {
      auto trial = best;
      double& changed = trial[index / 2];
      changed += std::ldexp(index % 2 == 0 ? 32 : -32, -halvings);
      if (changed <= 0 || changed > kLargest || cost(trial) >= least) continue;
      best = trial;
      least = cost(best);
    }
    if (least == before) ++halvings;
  }
  return best;
}

}  // namespace

void WinModelFit::add(Score score, int phase, int half_points) {
  constexpr int kStep = 8;
  constexpr int kLargestScore = 800;  // near where games are adjudicated, results are no evidence
  if (std::abs(score.value()) > kLargestScore) return;
  ++results_[{kStep * static_cast<int>(std::lround(static_cast<double>(score.value()) / kStep)), phase}][half_points];
}

void WinModelFit::add(const TrainingGame& game) {
  constexpr int kPliesBetweenSearches = 7;
  SearchRequest request{.game = Game(game.game.start()), .limits = {.nodes = 2000}};
  for (int ply = 0; ply < game.game.plies(); request.game.play(game.game.moves()[ply++])) {
    if (game.scores.empty() && ply % kPliesBetweenSearches != 0) continue;
    const Position& position = game.game.position_at(ply);
    add(game.scores.empty() ? searcher_.search(request).lines.front().score : game.scores[ply],
        phase_of(position.board()), game.half_points_of(position.side_to_move()));
  }
}

WinModel WinModelFit::win_model() const {
  const auto model_of = [](const std::array<double, 4>& values) {
    return WinModel{values[0], values[1], values[2], values[3]};
  };
  return model_of(minimise(std::array{200.0, 200.0, 100.0, 100.0}, [&](const auto& values) {
    double surprise = 0;
    for (const auto& [place, counts] : results_) {
      const Odds odds = model_of(values).odds(Score(place.first), place.second);
      surprise -= counts[0] * std::log(odds.loss + kLeastOdds) + counts[1] * std::log(odds.draw + kLeastOdds) +
                  counts[2] * std::log(odds.win + kLeastOdds);
    }
    return surprise;
  }));
}

double WinModelFit::points_spread() const {
  return minimise(std::array{200.0}, [&](const auto& spread) {
    double surprise = 0;
    for (const auto& [place, counts] : results_) {
      const double points = expected_points(Score(place.first), spread[0]) / 100;
      surprise -= (counts[2] + counts[1] / 2.0) * std::log(points + kLeastOdds) +
                  (counts[0] + counts[1] / 2.0) * std::log(1 - points + kLeastOdds);
    }
    return surprise;
  })[0];
}

}  // namespace chuhe
