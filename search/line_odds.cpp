#include "search/line_odds.hpp"

#include <algorithm>

#include "eval/material.hpp"

namespace chuhe {
namespace {

// A share that goes from 0 at one value to 1 at another.
struct Ramp {
  int none;
  int whole;

  double at(int value) const { return std::clamp(static_cast<double>(value - none) / (whole - none), 0.0, 1.0); }
};
constexpr Ramp kStallByPlies{12, 28};
constexpr Ramp kStallByPhase{10, 6};
// With more chariots, horses, cannons and pawns than this, a win may be slow and still be sure.
constexpr int kMostAttackers = 3;

Side leader_by(Score score, const Board& board) {
  return score > Score::draw() ? board.side_to_move() : opponent(board.side_to_move());
}

}  // namespace

bool may_stall(Score score, const Board& board) {
  return score.is_estimate() && kStallByPhase.at(phase_of(board)) > 0 &&
         board.attacking_pieces(leader_by(score, board)).count() <= kMostAttackers;
}

double stall_of(const Line& line, const Board& board) {
  if (!may_stall(line.score, board)) return 0;
  Board end = board;
  for (const Move move : line.moves) end.play(move);
  const Side defender = opponent(leader_by(line.score, board));
  if (end.pieces(defender).count() < board.pieces(defender).count()) return 0;
  // A search that was cut short may have left only the start of its line.
  const int plies = std::min(line.depth, static_cast<int>(line.moves.size()));
  return kStallByPlies.at(plies) * kStallByPhase.at(phase_of(board));
}

Odds odds_of(const Line& line, const Board& board, Side side) {
  const Score score = side == board.side_to_move() ? line.score : -line.score;
  return engine_win_model().odds(score, board, side, stall_of(line, board));
}

}  // namespace chuhe
