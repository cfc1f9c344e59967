#include "eval/win_model.hpp"

#include <cmath>
#include <numeric>

#include "eval/material.hpp"

namespace chuhe {

std::array<int, 3> Odds::in_parts(int whole) const {
  const auto wins = static_cast<int>(std::lround(whole * win));
  const int losses = std::min(static_cast<int>(std::lround(whole * loss)), whole - wins);
  return {wins, whole - wins - losses, losses};
}

WinModel::Terms WinModel::terms_of(int centipawns, const Board& board, Side side, double stall) {
  using enum PieceType;
  constexpr int kLargestScore = 3000;  // the result is certain long before, and exp() must not overflow
  const Side other = opponent(side);
  const auto count = [&board](Side owner, auto... types) {
    return static_cast<double>((board.count(owner, types) + ...));
  };
  const double score = std::clamp(centipawns, -kLargestScore, kLargestScore) / 100.0;
  const double ending = 1 - static_cast<double>(phase_of(board)) / kFullPhase;
  const double lead = std::max(score, 0.0);
  const double slow_lead = std::log1p(lead);  // in an ending, even a large one may not be enough
  const double deficit = std::min(score, 0.0);
  const int attackers = board.attacking_pieces(side).count();
  return {1,
          lead * (1 - ending),
          slow_lead * ending,
          deficit * (1 - ending),
          deficit * ending,
          ending * ending,
          attackers == 1 ? 1.0 : 0.0,
          attackers == 2 ? 1.0 : 0.0,
          count(side, chariot),
          count(side, horse, cannon),
          count(side, pawn),
          count(other, chariot),
          count(other, horse, cannon),
          count(other, pawn),
          count(other, advisor, elephant),
          1 - static_cast<double>(scale_factor(board, side)) / kFullScale,
          slow_lead * stall};
}

Odds WinModel::odds(Score score, const Board& board, Side side, double stall) const {
  if (score.is_decisive()) return score.is_win() ? Odds{1, 0, 0} : Odds{0, 0, 1};
  const auto against_draw = [&](int centipawns, Side winner) {
    if (scale_factor(board, winner) == 0) return 0.0;
    const Terms terms = terms_of(centipawns, board, winner, stall);
    return std::exp(std::inner_product(terms.begin(), terms.end(), weights.begin(), 0.0));
  };
  const double win = against_draw(score.value(), side);
  const double loss = against_draw(-score.value(), opponent(side));
  const double all = win + 1 + loss;
  return {win / all, 1 / all, loss / all};
}

const WinModel& engine_win_model() {
  static constexpr WinModel kModel{{0.191, 1.025, 2.931, -0.067, 0.085, -3.070, -1.349, -0.770, 0.060, 0.323, 0.096,
                                    -0.104, -0.187, 0.009, -0.330, 0.747, -0.667}};
  return kModel;
}

Outlook outlook_of(const Odds& odds) {
  constexpr double kNearlyCertain = 0.8;
  constexpr double kClearEdge = 0.2;
  if (std::max(odds.win, odds.loss) >= kNearlyCertain) {
    return odds.win > odds.loss ? Outlook::red_wins : Outlook::black_wins;
  }
  if (odds.draw >= kNearlyCertain) return Outlook::drawn;
  if (std::abs(odds.win - odds.loss) < kClearEdge) return Outlook::level;
  return odds.win > odds.loss ? Outlook::red_better : Outlook::black_better;
}

double expected_points(Score score, double spread) { return 100 / (1 + std::exp(-score.value() / spread)); }

}  // namespace chuhe
