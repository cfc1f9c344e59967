#include "search/rule_score.hpp"

#include "core/rules/asian.hpp"
#include "core/rules/judge.hpp"
#include "search/verdict_score.hpp"

namespace chuhe {
namespace {

// The first ply from which every move of `side` is a check, going back no further than the last capture.
int start_of_checks(const Game& path, Side side) {
  int ply = path.plies();
  while (ply > path.first_repeatable_ply() &&
         (path.position_at(ply - 1).side_to_move() != side || path.position_at(ply).in_check())) {
    --ply;
  }
  return ply;
}

// Whether every loop that `offender` could join to this one consists of checks too, and ends before the move limit.
bool can_only_check(const Game& path, Side offender, const Rules& rules, int root_ply) {
  constexpr int kMostCountedPlies = 2 * Position::kCountedChecks + 1;
  if (rules.move_limit > 0 && path.position().counted_plies() + kMostCountedPlies >= rules.move_limit) return false;
  const int first = start_of_checks(path, offender);
  if (first > std::max(root_ply, path.first_repeatable_ply())) return false;
  for (int ply = first; ply <= path.plies(); ++ply) {
    if (path.previous_occurrence(ply).value_or(first) < first) return false;
  }
  return true;
}

Verdict remembered_verdict(const Game& path, int first_ply, const RuleSet& set, JudgedLoops& judged) {
  Key key = 0;
  for (int ply = first_ply; ply < path.plies(); ++ply) key = 3 * key + path.position_at(ply).key();
  const auto known = judged.find(key);
  return known != judged.end() ? known->second : judged[key] = set.judge_loop(path, first_ply);
}

Score score_of_slow_loop(const Game& path, int first_ply, const RuleSet& set, int ply, JudgedLoops& judged) {
  constexpr int kPliesJudgedInFull = 4;
  const Side mover = path.position().side_to_move();
  if (ply <= kPliesJudgedInFull) return score_of(remembered_verdict(path, first_ply, set, judged), mover).delayed(ply);
  const Verdict verdict = set.estimate_loop(path, first_ply);
  if (!verdict.winner || verdict.termination == Termination::perpetual_check) {
    return score_of(verdict, mover).delayed(ply);
  }
  return *verdict.winner == mover ? Score::presumed_win_in(ply) : -Score::presumed_win_in(ply);
}

}  // namespace

std::optional<Score> score_by_rule(const Game& path, const Rules& rules, int root_ply, JudgedLoops& judged) {
  const RuleSet& set = *rules.set;
  const bool is_slow = set.estimate_loop != nullptr;
  const Side mover = path.position().side_to_move();
  const int ply = path.plies() - root_ply;
  if (const auto start = is_slow ? loop_start(path) : std::nullopt) {
    return score_of_slow_loop(path, *start, set, ply, judged);
  }
  if (const auto verdict = verdict_by_rule(path, rules)) return score_of(*verdict, mover).delayed(ply);

  const auto first = path.previous_occurrence(path.plies());
  if (!first || *first <= root_ply) return std::nullopt;
  const Verdict verdict = (is_slow ? set.estimate_loop : set.judge_loop)(path, *first);
  if (!verdict.winner) return Score::draw();
  const bool is_proved = verdict.termination == Termination::perpetual_check &&
                         can_only_check(path, opponent(*verdict.winner), rules, root_ply);
  const Score win = is_proved ? Score::rule_win_in(ply + path.plies() - *first) : Score::presumed_win_in(ply);
  return *verdict.winner == mover ? win : -win;
}

int first_ply_resting_on_path(const Game& path, int root_ply) {
  const int end = path.plies();
  if (loop_start(path).value_or(end) < root_ply) return root_ply;
  const int start = path.previous_occurrence(end).value_or(end);
  if (start <= root_ply) return end;
  int first = end;
  for (const int last_move : {end - 1, end - 2}) {
    int idle_move = last_move;
    while (idle_move >= start && asian::checks_or_chases(path, idle_move)) idle_move -= 2;
    if (idle_move != last_move) first = std::min(first, std::max(idle_move, start) + 1);
  }
  return first;
}

Line as_announced(Line line, const Game& game, const Rules& rules) {
  if (!line.score.is_decisive()) line.score = Score::estimate(line.score.value());
  if (!line.score.is_by_rule()) return line;
  Game played = game;
  for (const Move move : line.moves) played.play(move);
  const int loop = played.plies_since_same(played.plies());
  while (loop > 0 && !verdict_by_rule(played, rules)) {
    played.play(line.moves.emplace_back(played.moves()[played.plies() - loop]));
  }
  return line;
}

}  // namespace chuhe
