#include "search/quick_mate.hpp"

#include <algorithm>

#include "search/parameters.hpp"
#include "search/solve/solver.hpp"

namespace chuhe {

namespace {

constexpr int kShare = 4;

std::uint64_t nodes_for_solver(const Limits& limits) {
  constexpr std::uint64_t kMostNodes = 200'000;
  // More than its share of the nodes that a search to that depth takes, so that a stored one can answer for them.
  const std::uint64_t for_depth = 32ULL << std::min(limits.depth.value_or(kMaxDepth), 32);
  return std::min({limits.nodes.value_or(~0ULL) / kShare, for_depth, kMostNodes});
}

// A game's clock is left to the search.
bool may_use_solver(const SearchRequest& request) {
  constexpr std::uint64_t kLeastNodes = 2'500;  // below this, setting the solver up would cost too much
  const Limits& limits = request.limits;
  return request.wants_quick_mate && !limits.clocks && !limits.soft_nodes && nodes_for_solver(limits) >= kLeastNodes;
}

std::optional<Line> solve_briefly(const SearchRequest& request, std::span<const Move> moves, bool checks_only,
                                  const Signals& signals) {
  const Limits& limits = request.limits;
  const std::uint64_t nodes = nodes_for_solver(limits);
  MateProblem problem{.game = request.game,
                      .limits = {.nodes = nodes, .mate = limits.mate},
                      .rules = request.rules,
                      .checks_only = checks_only,
                      .hash_megabytes = 4,
                      .wants_other_moves = false,
                      .first_moves = {moves.begin(), moves.end()},
                      .nodes_to_write_out = 2 * nodes};
  if (limits.time) problem.limits.time = *limits.time / kShare;
  Solution solution = solve(problem, signals);
  const int plies = static_cast<int>(solution.line.size());
  if (solution.status != Solution::Status::mate || plies >= kMaxPly) return std::nullopt;
  return Line{std::move(solution.line), Score::mate_in(plies), Bound::exact, 0, plies};
}

bool checks_or_threatens_mate(SearchRequest request, Move move, const Signals& signals) {
  Position after = request.game.position().after(move);
  if (after.in_check()) return true;
  after.pass();
  request.game = Game(after);
  return solve_briefly(request, {}, true, signals).has_value();
}

}  // namespace

std::optional<Line> find_quick_mate(const SearchRequest& request, std::span<const Move> moves, const Signals& signals) {
  return may_use_solver(request) ? solve_briefly(request, moves, true, signals) : std::nullopt;
}

std::optional<Line> find_mate_behind(const SearchRequest& request, const Line& best, const Signals& signals) {
  constexpr Score kCrushing(1500);
  if (best.score.is_decisive() || request.limits.time || !may_use_solver(request)) return std::nullopt;
  if (best.score < kCrushing && !checks_or_threatens_mate(request, best.moves.front(), signals)) return std::nullopt;
  return solve_briefly(request, std::span(best.moves).first(1), false, signals);
}

void add_mate(std::vector<Line>& lines, Line mate) {
  auto replaced = std::ranges::find(lines, mate.moves.front(), [](const Line& line) { return line.moves.front(); });
  if (replaced == lines.end()) --replaced;
  if (replaced->score >= mate.score) return;
  mate.depth = replaced->depth;
  const auto place = std::ranges::find_if(lines, [&](const Line& line) { return line.score < mate.score; });
  *replaced = std::move(mate);
  std::rotate(place, replaced, replaced + 1);
}

}  // namespace chuhe
