#include "train/sampling.hpp"

#include "core/legal_moves.hpp"
#include "search/see.hpp"

namespace chuhe {

bool is_worth_learning(const TrainingGame& game, int ply) {
  constexpr int kBookPlies = 8;
  constexpr int kLongestShuffle = 40;
  const Position& position = game.game.position_at(ply);
  const Board& board = position.board();
  if (position.in_check() || board.is_capture(game.game.moves()[ply])) return false;
  // A game's first moves, and long shuffling, repeat the same positions many times over.
  const bool is_book = ply < kBookPlies && game.game.start().key() == Position::start().key();
  if (is_book || position.counted_plies() > kLongestShuffle) return false;
  if (!game.scores.empty() && std::abs(game.scores[ply].value()) >= Score::kLargestEstimate) return false;
  // A person may have overlooked the capture, and a search may have put it off.
  const MoveList captures = legal_captures(board);
  return std::none_of(captures.begin(), captures.end(),
                      [&](Move move) { return see_ge(board, move, kSeeValue[PieceType::pawn] + 1); });
}

}  // namespace chuhe
