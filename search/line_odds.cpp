#include "search/line_odds.hpp"

#include <algorithm>
#include <cmath>

#include "eval/evaluate.hpp"
#include "eval/material.hpp"
#include "eval/network/network_evaluator.hpp"
#include "search/damping.hpp"

namespace chuhe {
namespace {

// A share that goes from 0 at one value to 1 at another.
struct Ramp {
  int none;
  int whole;

  double at(int value) const { return std::clamp(static_cast<double>(value - none) / (whole - none), 0.0, 1.0); }
};
constexpr Ramp kStallByDepth{12, 28};
constexpr Ramp kStallByPhase{10, 6};
// With more chariots, horses, cannons and pawns than this, a win may be slow and still be sure.
constexpr int kMostAttackers = 4;
// A lead fades a little while nothing is captured, so one that only holds up has made some progress.
constexpr Ramp kStallByGain{70, -30};

// For the side that starts the line. An exchange that is under way is no progress, so it is played out first.
int value_when_calm(const Line& line, const SearchRequest& request) {
  Position position = request.game.position();
  for (const Move move : line.moves) {
    if (!position.board().is_capture(move) && !position.in_check()) break;
    position.play(move);
  }
  const Score score =
      request.network != nullptr ? evaluate(*request.network, position.board()) : evaluate(position.board());
  const int value = damped(score.value(), position, request.rules);
  return position.side_to_move() == request.game.position().side_to_move() ? value : -value;
}

}  // namespace

bool may_stall(Score score, const Board& board) {
  const Side leader = score.value() > 0 ? board.side_to_move() : opponent(board.side_to_move());
  return score.is_estimate() && kStallByPhase.at(phase_of(board)) > 0 &&
         board.attacking_pieces(leader).count() <= kMostAttackers;
}

double stall_of(const Line& line, const SearchRequest& request) {
  const Board& board = request.game.position().board();
  const double most = kStallByDepth.at(line.depth) * kStallByPhase.at(phase_of(board));
  if (most == 0 || !may_stall(line.score, board)) return 0;
  const int change = line.score.value() - value_when_calm(line, request);
  return std::round(100 * most * kStallByGain.at(line.score.value() > 0 ? change : -change)) / 100;
}

Odds odds_of(const Line& line, const Board& board, Side side) {
  return engine_win_model().odds(side == board.side_to_move() ? line.score : -line.score, board, side, line.stall);
}

}  // namespace chuhe
