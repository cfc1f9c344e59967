#include "train/network_samples.hpp"

#include <bit>

#include "core/attacks.hpp"
#include "core/legal_moves.hpp"
#include "eval/evaluate.hpp"
#include "search/damping.hpp"
#include "train/expected_score.hpp"
#include "train/sampling.hpp"

namespace chuhe {
namespace {

float expected_by_terms(const Board& board) { return expected_score(static_cast<float>(evaluate(board).value())); }

// The network cannot see the move limit, and the search will damp its value again, so the damping is undone.
float expected_at(const TrainingGame& game, int ply) {
  const Position& position = game.game.position_at(ply);
  if (game.scores.empty()) return expected_by_terms(position.board());
  return expected_score(static_cast<float>(undamped(game.scores[ply].value(), position, Rules{})));
}

// For the side to move at the end. A game that was given up as lost counts for its last score, not for a whole point,
// or else every large lead would soon look the same to the network.
float final_points(const TrainingGame& game) {
  constexpr float kHopeless = 0.05F;
  const float result = static_cast<float>(game.half_points_of(game.game.position().side_to_move())) / 2;
  if (game.scores.empty() || game.red_half_points == 1) return result;
  const float last_expected = 1 - expected_at(game, game.game.plies() - 1);
  return std::abs(last_expected - result) < kHopeless ? last_expected : result;
}

// For the other side. A far win counts for a little less than a near one, so that a won game still has a way forward.
float a_ply_earlier(float points) {
  constexpr float kDiscount = 0.9997F;
  return 0.5F - kDiscount * (points - 0.5F);
}

}  // namespace

NetworkSample::NetworkSample(const Board& board, float mover_points)
    : board_(board), target_(static_cast<std::uint16_t>(std::lround(mover_points * kWholePoint))) {}

void NetworkSamples::add(const TrainingGame& game) {
  SampleList& samples = is_held_out(game, 64) ? held_out : played;
  fingerprint_ = scramble(fingerprint_ + game.game.position().key());
  // Both are for the side to move at the ply in hand.
  float result = final_points(game);
  float judged = result;
  for (int ply = game.game.plies() - 1; ply >= 0; --ply) {
    const Board& board = game.game.position_at(ply).board();
    result = a_ply_earlier(result);
    judged = std::lerp(expected_at(game, ply), a_ply_earlier(judged), mix_.look_ahead);
    if (is_worth_learning(game, ply)) {
      samples.emplace_back(board, std::lerp(judged, result, mix_.result_share));
      fingerprint_ += std::bit_cast<std::uint32_t>(samples.back().target());
    }
    if (imitations_ > 0) imitate_neighbours(board);
  }
}

void NetworkSamples::imitate_neighbours(const Board& board) {
  const MoveList moves = legal_moves(board);
  for (int count = 0; count < imitations_; ++count) {
    const Board next = board.after(moves[static_cast<int>(random_() % moves.size())]);
    if (!in_check(next, next.side_to_move())) imitated.emplace_back(next, expected_by_terms(next));
  }
}

}  // namespace chuhe
