#include "study/review/review.hpp"

#include <algorithm>

#include "study/review/critique.hpp"
#include "study/review/looks.hpp"
#include "study/review/merit.hpp"

namespace chuhe {
namespace {

// The game up to `ply`, with only its recent past. A search's work at every node grows with the history that it is
// given, and no loop that matters is longer than this.
Game with_recent_history(const Game& game, int ply) {
  constexpr int kPliesRemembered = 256;
  const int first = std::max(ply - kPliesRemembered, 0);
  Game recent(game.position_at(first));
  recent.reserve(ply - first);
  for (const Move move : game.moves().subspan(first, ply - first)) recent.play(move);
  return recent;
}

class Reviewer {
 public:
  Reviewer(Engine& engine, const SearchRequest& request, const Signals& signals)
      : engine_(engine),
        game_(request.game),
        request_(request),
        limits_(request.limits),
        signals_(signals),
        comparisons_(game_.plies()) {}

  // Backwards, so that what the game went on to show is already in the hash table.
  Result<std::vector<PlyReview>, EngineFault> review_all() {
    std::vector<PlyReview> reviews(game_.plies());
    for (int ply = game_.plies() - 1; ply >= 0; --ply) {
      for (const int due : {ply, ply + 1}) {
        if (signals_.stop || (due > ply && !needs_second_review(due))) break;
        auto review = review_move(due);
        if (!review) return review.error();
        reviews[due] = std::move(*review);
      }
    }
    return reviews;
  }

 private:
  Evidence evidence_for(int ply) const {
    Evidence evidence;
    if (ply + 1 < game_.plies()) {
      evidence.hindsight = -std::max(comparisons_[ply + 1]->best.score, comparisons_[ply + 1]->played.score);
    }
    if (ply > 0 && comparisons_[ply - 1]) evidence.foresight = -comparisons_[ply - 1]->played.score;
    return evidence;
  }

  // Or else one move could be blamed for allowing a blow, and the next not for missing it.
  bool needs_second_review(int ply) const {
    return ply < game_.plies() && is_belied(*comparisons_[ply], *evidence_for(ply).foresight);
  }

  Result<PlyReview, EngineFault> review_move(int ply) {
    request_.game = with_recent_history(game_, ply);
    auto comparison = compare_until_sure(game_.moves()[ply], evidence_for(ply));
    if (!comparison) return comparison.error();

    comparisons_[ply] = *comparison;
    request_.limits = limits_;
    auto review = review_of_move(engine_, request_, *comparison, signals_);
    if (!review || review->critique) return review;
    const Limits thorough = deeper(deeper(limits_, 4), 2);
    const auto merit = merit_of(engine_, request_, thorough, *comparison, signals_);
    if (!merit) return merit.error();
    review->merit = *merit;
    return review;
  }

  Result<Comparison, EngineFault> compare_until_sure(Move played, Evidence evidence) {
    Looks looks(limits_, request_.game.position().move_number(), evidence);
    auto comparison = compare(played, looks.limits());
    while (comparison && looks.advance(*comparison)) comparison = compare(played, looks.limits());
    return comparison;
  }

  Result<Comparison, EngineFault> compare(Move played, const Limits& limits) {
    request_.limits = limits;
    return compare_with_best(engine_, request_, played, signals_);
  }

  Engine& engine_;
  const Game& game_;
  SearchRequest request_;
  Limits limits_;
  const Signals& signals_;
  std::vector<std::optional<Comparison>> comparisons_;  // by ply, of those reviewed so far
};

}  // namespace

std::vector<Move> PlyReview::played_line() const {
  std::vector<Move> line = critique->refutation;
  line.insert(line.begin(), move);
  return line;
}

Result<Comparison, EngineFault> compare_with_best(Engine& engine, SearchRequest request, Move played,
                                                  const Signals& signals) {
  const auto free_choice = analyse_for_score(engine, request, signals);
  if (!free_choice) return free_choice.error();
  return compare_with(engine, std::move(request), free_choice->lines.front(), played, signals);
}

Result<Comparison, EngineFault> compare_with(Engine& engine, SearchRequest request, const Line& best, Move played,
                                             const Signals& signals) {
  if (best.moves.front() == played) return Comparison{best, best};
  // Scores of different depths do not compare.
  request.limits.depth = best.depth;
  request.candidates = {played};
  const auto forced = analyse_for_score(engine, request, signals);
  if (!forced) return forced.error();
  return Comparison{best, forced->lines.front()};
}

void mark_book_moves(GameReview& review, const Game& game, const Book& book) {
  for (int index = 0; PlyReview & ply : review.plies) {
    ply.is_book_move = book.has(game.position_at(index++).board(), ply.move);
  }
}

std::vector<JudgedPly> judged_plies(std::span<const PlyReview> plies, Side first_mover) {
  std::vector<JudgedPly> judged;
  for (Side mover = first_mover; const PlyReview& ply : plies) {
    judged.push_back({std::exchange(mover, opponent(mover)), ply.loss, ply.red_points});
  }
  return judged;
}

Result<GameReview, EngineFault> review_game(Engine& engine, const SearchRequest& request, const Signals& signals) {
  const Side first_mover = request.game.start().side_to_move();
  auto plies = Reviewer(engine, request, signals).review_all();
  if (!plies) return plies.error();
  if (signals.stop) return GameReview{};
  GameReview review{.plies = std::move(*plies)};
  for (const Side side : kSides) review.accuracy[side] = game_accuracy(judged_plies(review.plies, first_mover), side);
  return review;
}

}  // namespace chuhe
