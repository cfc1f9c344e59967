#include "study/review/review.hpp"

#include <algorithm>
#include <cmath>

#include "core/rules/judge.hpp"
#include "endgames/tablebases.hpp"
#include "eval/win_model.hpp"
#include "search/parameters.hpp"

namespace chuhe {
namespace {

// Each further look takes four times as much as the last.
Limits deeper(Limits limits) {
  if (limits.nodes) *limits.nodes *= 4;
  if (limits.time) *limits.time *= 4;
  if (limits.depth) limits.depth = std::min(*limits.depth + 2, kMaxDepth);
  return limits;
}

// Losses near enough to a label's threshold for a search's error to matter. The band narrows with each look.
struct Band {
  double least;
  double most;

  bool holds(double loss) const { return loss >= least && loss <= most; }
};
constexpr std::array<Band, 2> kDoubtfulLosses{{{4, 40}, {8, 20}}};

// A search of fewer nodes is a glance: it errs so widely that it serves only to pass the moves that plainly need no
// other.
constexpr std::uint64_t kProperLook = 20'000;

// `hindsight` is what the move turned out to be worth when the position after it was searched. The last move has none.
bool passes_at_a_glance(const Comparison& comparison, std::optional<Score> hindsight) {
  constexpr Band kDoubtful{2, 60};
  constexpr double kSurprise = 4;
  const Score foresight = comparison.played.score;
  return hindsight && !kDoubtful.holds(comparison.loss()) &&
         std::abs(expected_points(*hindsight) - expected_points(foresight)) < kSurprise;
}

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
      : engine_(engine), game_(request.game), request_(request), limits_(request.limits), signals_(signals) {}

  // To be called for each ply, from the last to the first.
  Result<PlyReview, EngineFault> review_move(int ply) {
    const Move played = game_.moves()[ply];
    request_.game = with_recent_history(game_, ply);
    auto comparison = compare_until_sure(played);
    if (!comparison) return comparison.error();

    const auto& [best, own] = *comparison;
    hindsight_ = -best.score;
    const Side mover = request_.game.position().side_to_move();
    PlyReview review{played, own.score.delayed(-1).flipped_for(mover),
                     own.score >= best.score ? played : best.moves.front(), comparison->loss()};
    review.red_points = to_one_decimal(expected_points(review.score));
    if (!comparison->label()) return review;
    for (Line* line : {&comparison->best, &comparison->played}) {
      if (const auto fault = complete(*line)) return *fault;
    }
    const Cause cause = cause_of(request_.game, request_.rules, best, own);
    if (cause.is_about_material()) add_recaptures(cause.is_missed_chance() ? comparison->best : comparison->played);
    review.critique = {*comparison->label(),
                       best.score.flipped_for(mover),
                       best.moves,
                       {own.moves.begin() + 1, own.moves.end()},
                       cause};
    if (const Tablebases* tables = tablebases_of(request_)) {
      review.critique->cause.theory = theory_lost(*tables, request_.game.position().board(), played, own.score);
    }
    return review;
  }

 private:
  Result<Comparison, EngineFault> compare_until_sure(Move played) {
    Limits limits = limits_;
    auto comparison = compare(played, limits);
    if (comparison && limits.nodes.value_or(kProperLook) < kProperLook) {
      if (passes_at_a_glance(*comparison, hindsight_)) return comparison;
      limits.nodes = std::min(*deeper(limits).nodes, kProperLook);
      comparison = compare(played, limits);
    }
    for (const Band& band : kDoubtfulLosses) {
      if (!comparison || !band.holds(comparison->loss())) break;
      comparison = compare(played, limits = deeper(limits));
    }
    return comparison;
  }

  Result<Comparison, EngineFault> compare(Move played, const Limits& limits) {
    request_.limits = limits;
    return compare_with_best(engine_, request_, played, signals_);
  }

  // Engines cut lines short. One that is shown as proof must reach its mate, or at least go a few moves.
  std::optional<EngineFault> complete(Line& line) {
    constexpr std::size_t kFewestPlies = 4;
    const std::size_t wanted = line.score.is_decisive() ? line.score.plies_to_end() : kFewestPlies;
    if (line.moves.size() >= wanted) return std::nullopt;
    SearchRequest onward = request_;
    onward.limits = limits_;
    for (const Move move : line.moves) onward.game.play(move);
    while (line.moves.size() < wanted && !judge(onward.game, onward.rules) && !signals_.stop) {
      const auto analysis = engine_.analyse(onward, signals_);
      if (!analysis) return analysis.error();
      for (const Move move : analysis->lines.front().moves) {
        onward.game.play(move);
        line.moves.push_back(move);
      }
    }
    return std::nullopt;
  }

  // The cause has counted them, so its line must have them.
  void add_recaptures(Line& line) const {
    std::vector<Move> settled = settled_line(request_.game.position(), line.moves);
    if (settled.size() > line.moves.size()) line.moves = std::move(settled);
  }

  Engine& engine_;
  const Game& game_;
  SearchRequest request_;
  Limits limits_;
  const Signals& signals_;
  std::optional<Score> hindsight_;  // for the next move to be reviewed
};

}  // namespace

Result<Comparison, EngineFault> compare_with_best(Engine& engine, SearchRequest request, Move played,
                                                  const Signals& signals) {
  const auto free_choice = analyse_for_score(engine, request, signals);
  if (!free_choice) return free_choice.error();
  const Line& best = free_choice->lines.front();
  if (free_choice->best() == played) return Comparison{best, best};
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
  GameReview review;
  // Backwards, so that what the game went on to show is already in the hash table.
  Reviewer reviewer(engine, request, signals);
  for (int index = request.game.plies() - 1; index >= 0 && !signals.stop; --index) {
    auto ply = reviewer.review_move(index);
    if (!ply) return ply.error();
    review.plies.push_back(std::move(*ply));
  }
  if (signals.stop) return GameReview{};
  std::reverse(review.plies.begin(), review.plies.end());
  for (const Side side : kSides) review.accuracy[side] = game_accuracy(judged_plies(review.plies, first_mover), side);
  return review;
}

}  // namespace chuhe
