#include "train/network_samples.hpp"

#include "core/attacks.hpp"
#include "core/legal_moves.hpp"
#include "eval/evaluate.hpp"
#include "eval/network/network.hpp"
#include "train/expected_score.hpp"
#include "train/sampling.hpp"

namespace chuhe {
namespace {

float expected_by_terms(const Board& board) { return expected_score(static_cast<float>(evaluate(board).value())); }

}  // namespace

NetworkSample::NetworkSample(const Board& board, float mover_points)
    : output(static_cast<std::uint8_t>(Network::output_for(board))),
      chances{static_cast<std::uint8_t>(winning_chances(board, board.side_to_move())),
              static_cast<std::uint8_t>(winning_chances(board, opponent(board.side_to_move())))},
      target(mover_points) {
  for (const Square square : board.occupied()) {
    inputs[size++] = kNetworkInput[board.side_to_move()][board.at(square)][square];
  }
}

void NetworkSamples::add(const TrainingGame& game) {
  std::vector<NetworkSample>& samples = is_held_out(game, 64) ? held_out : played;
  fingerprint_ = scramble(fingerprint_ + game.game.position().key());
  for (int ply = 0; ply < game.game.plies(); ++ply) {
    const Board& board = game.game.position_at(ply).board();
    if (is_worth_learning(game, ply)) {
      const float result = static_cast<float>(game.half_points_of(board.side_to_move())) / 2;
      const float judged =
          game.scores.empty() ? expected_by_terms(board) : expected_score(static_cast<float>(game.scores[ply].value()));
      samples.emplace_back(board, std::lerp(judged, result, result_share_));
      fingerprint_ += std::bit_cast<std::uint32_t>(samples.back().target);
    }
    if (imitations_ == 0) continue;
    const MoveList moves = legal_moves(board);
    for (int count = 0; count < imitations_; ++count) {
      const Board next = board.after(moves[static_cast<int>(random_() % moves.size())]);
      if (!in_check(next, next.side_to_move())) imitated.emplace_back(next, expected_by_terms(next));
    }
  }
}

}  // namespace chuhe
