#include "study/review.hpp"

#include <algorithm>

#include "eval/win_model.hpp"

namespace chuhe {
namespace {

Result<PlyReview, EngineFault> review_move(Engine& engine, SearchRequest& request, Move played,
                                           const Signals& signals) {
  const auto free_choice = analyse_for_score(engine, request, signals);
  if (!free_choice) return free_choice.error();
  const Score best = free_choice->lines.front().score;
  Score score = best;
  if (free_choice->best() != played) {
    // Scores of different depths do not compare, so the move played is searched just as deep.
    const Limits limits = request.limits;
    request.limits.depth = free_choice->depth();
    request.candidates = {played};
    const auto forced = analyse_for_score(engine, request, signals);
    request.limits = limits;
    request.candidates.clear();
    if (!forced) return forced.error();
    score = forced->lines.front().score;
  }
  const Side mover = request.game.position().side_to_move();
  return PlyReview{played, score.delayed(-1).flipped_for(mover), score >= best ? played : free_choice->best(),
                   loss_of(best, score), label_of(best, score)};
}

}  // namespace

Result<GameReview, EngineFault> review_game(Engine& engine, SearchRequest request, const Signals& signals) {
  GameReview review;
  std::vector<JudgedPly> judged;
  // Backwards, so that what the game went on to show is already in the hash table.
  while (request.game.plies() > 0 && !signals.stop) {
    const Move played = request.game.moves().back();
    request.game.undo();
    const auto ply = review_move(engine, request, played, signals);
    if (!ply) return ply.error();
    review.plies.push_back(*ply);
    judged.push_back({request.game.position().side_to_move(), ply->loss, expected_points(ply->score)});
  }
  std::reverse(review.plies.begin(), review.plies.end());
  std::reverse(judged.begin(), judged.end());
  for (const Side side : kSides) review.accuracy[side] = game_accuracy(judged, side);
  return review;
}

}  // namespace chuhe
