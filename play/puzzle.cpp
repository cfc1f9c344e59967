#include "play/puzzle.hpp"

#include "core/legal_moves.hpp"
#include "core/stopwatch.hpp"
#include "engines/builtin_engine.hpp"
#include "search/solve/solver.hpp"
#include "study/review/review.hpp"

namespace chuhe {

std::optional<PuzzleAnswer> check_mating_move(const Game& game, const Rules& rules, int moves_left, Milliseconds time,
                                              const Signals& signals, std::optional<int> hash_megabytes) {
  const MoveList replies = legal_moves(game.position().board());
  if (replies.empty()) return {{true, true}};
  if (moves_left == 0) return {{.reply = replies[0]}};
  PuzzleAnswer answer{.is_right = true};
  MateProblem problem{.game = game, .limits = {.mate = moves_left}, .rules = rules, .wants_other_moves = false};
  problem.hash_megabytes = hash_megabytes.value_or(problem.hash_megabytes);
  const Stopwatch stopwatch;
  bool is_decided = true;
  for (int longest = 0; const Move reply : replies) {
    // Half of what is left: one hard defence gets most of the time, yet cannot hide an easy escape after it.
    problem.limits.time = std::chrono::ceil<Milliseconds>(std::max<Seconds>(time - stopwatch.elapsed(), {}) / 2);
    problem.game.play(reply);
    const Solution solution = solve(problem, signals);
    problem.game.undo();
    if (solution.status == Solution::Status::mate) {
      if (solution.mate > std::exchange(longest, std::max(longest, solution.mate))) answer.reply = reply;
    } else if (solution.was_cut_short) {
      is_decided = false;
    } else {
      return {{.reply = reply}};
    }
  }
  return is_decided ? std::optional(answer) : std::nullopt;
}

std::optional<PuzzleAnswer> check_better_move(SearchRequest request, const Signals& signals) {
  BuiltinEngine engine(4);
  const Move played = request.game.moves().back();
  request.game.undo();
  request.limits = {.nodes = 300'000};
  const auto comparison = compare_with_best(engine, request, played, signals);
  if (!comparison || signals.stop) return std::nullopt;
  const bool is_right = !comparison->label();
  const std::vector<Move>& line = comparison->played.moves;
  return {{is_right, is_right, is_right || line.size() < 2 ? Move{} : line[1]}};
}

}  // namespace chuhe
