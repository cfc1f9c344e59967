#include "train/win_model_fit.hpp"

#include <cmath>

#include "search/line_odds.hpp"

namespace chuhe {
namespace {

using Terms = WinModel::Terms;
using Matrix = std::array<Terms, WinModel::kTermCount>;
constexpr std::size_t kSize = WinModel::kTermCount;

// Gaussian elimination. The matrix is positive definite, so it needs no pivoting.
Terms solve_linear(Matrix matrix, Terms right) {
  for (std::size_t pivot = 0; pivot < kSize; ++pivot) {
    for (std::size_t row = 0; row < kSize; ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t column = 0; column < kSize; ++column) matrix[row][column] -= factor * matrix[pivot][column];
      right[row] -= factor * right[pivot];
    }
  }
  for (std::size_t row = 0; row < kSize; ++row) right[row] /= matrix[row][row];
  return right;
}

}  // namespace

void WinModelFit::add(Score score, const Board& board, int half_points, double stall) {
  constexpr int kLargestScore = 500;  // near where self-play is adjudicated or people resign, results are no evidence
  if (std::abs(score.value()) <= kLargestScore) {
    results_.push_back({{board, static_cast<float>(half_points) / 2}, score, stall});
  }
}

void WinModelFit::add(const TrainingGame& game) {
  constexpr int kPliesBetweenSamples = 21;  // neighbours say much the same
  const int first = games_++ % kPliesBetweenSamples;
  Game so_far(game.game.start());
  for (int ply = 0; ply < game.game.plies(); so_far.play(game.game.moves()[ply++])) {
    if (ply % kPliesBetweenSamples != first) continue;
    const Board& board = game.game.position_at(ply).board();
    const int half_points = game.half_points_of(board.side_to_move());
    if (game.scores.empty()) {
      const Line line = search(so_far);
      add(line.score, board, half_points, stall_of(line, board));
    } else {
      add(game.scores[ply], board, half_points);
    }
  }
}

Line WinModelFit::search(const Game& game) {
  constexpr int kLeastLead = 130;
  constexpr int kEndingsPerDeepSearch = 8;
  const auto with_nodes = [&](std::uint64_t nodes) {
    return searcher_.search({.game = game, .limits = {.nodes = nodes}, .wants_quick_mate = false}).lines.front();
  };
  Line quick = with_nodes(1000);
  const bool is_ending_with_a_lead =
      may_stall(quick.score, game.position().board()) && std::abs(quick.score.value()) >= kLeastLead;
  return is_ending_with_a_lead && ++endings_with_a_lead_ % kEndingsPerDeepSearch == 0 ? with_nodes(400'000) : quick;
}

// Newton's method, with a weak pull towards zero for terms that the games say nothing about.
WinModel WinModelFit::win_model() const {
  constexpr int kSteps = 10;
  WinModel model{};
  for (int step = 0; step < kSteps; ++step) {
    Terms slope{};
    Matrix curvature{};
    for (std::size_t term = 0; term < kSize; ++term) {
      slope[term] = -model.weights[term];
      curvature[term][term] = 1;
    }
    for (const Result& result : results_) {
      const Board board = result.position.board();
      const Side us = board.side_to_move();
      const Odds odds = model.odds(result.score, board, us, result.stall);
      const Terms win = WinModel::terms_of(result.score.value(), board, us, result.stall);
      const Terms loss = WinModel::terms_of(-result.score.value(), board, opponent(us), result.stall);
      const double has_won = result.position.target() == 1 && odds.win > 0 ? 1 : 0;
      const double has_lost = result.position.target() == 0 && odds.loss > 0 ? 1 : 0;
      Terms mean;
      for (std::size_t term = 0; term < kSize; ++term) mean[term] = odds.win * win[term] + odds.loss * loss[term];
      for (std::size_t row = 0; row < kSize; ++row) {
        slope[row] += has_won * win[row] + has_lost * loss[row] - mean[row];
        for (std::size_t column = 0; column < kSize; ++column) {
          curvature[row][column] +=
              odds.win * win[row] * win[column] + odds.loss * loss[row] * loss[column] - mean[row] * mean[column];
        }
      }
    }
    const Terms change = solve_linear(curvature, slope);
    for (std::size_t term = 0; term < kSize; ++term) model.weights[term] += change[term];
  }
  return model;
}

// The likelihood is greatest where the errors no longer lean with the score.
double WinModelFit::points_spread() const {
  double low = 1;
  double high = 10'000;
  while (high - low > 0.1) {
    const double spread = (low + high) / 2;
    double lean = 0;
    for (const Result& result : results_) {
      lean += result.score.value() * (result.position.target() - expected_points(result.score, spread) / 100);
    }
    (lean > 0 ? high : low) = spread;
  }
  return low;
}

}  // namespace chuhe
