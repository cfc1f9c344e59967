#include "endgames/move_limit.hpp"

#include "core/rules/judge.hpp"

namespace chuhe {

bool is_surely_in_time(TableValue value, const Position& position, const Rules& rules) {
  if (rules.move_limit == 0 || !value.is_decided()) return true;
  if (!value.is_mate()) return 4 * position.counted_plies() <= rules.move_limit;
  return value.distance() == 0 || position.counted_plies() + value.distance() <= rules.move_limit;
}

MoveLimitStatus MoveLimitJudge::status_of(const Position& position) {
  const TableValue value = tablebases_.probe(position.board()).value_or(TableValue::draw());
  if (is_surely_in_time(value, position, rules_)) return MoveLimitStatus::in_time;
  if (is_past_move_limit(position, rules_)) return MoveLimitStatus::too_slow;
  // A position that is being walked counts as doubtful, which ends a loop of checks.
  const Key key = position.key() + position.counted_plies();
  if (const auto known = known_.find(key); known != known_.end()) return known->second;
  const auto moves = value.is_mate() && positions_left_-- > 0 ? tablebases_.rate_moves(position.board()) : std::nullopt;
  if (!moves) return MoveLimitStatus::doubtful;
  known_[key] = MoveLimitStatus::doubtful;

  const MoveLimitStatus settled = value.is_win() ? MoveLimitStatus::in_time : MoveLimitStatus::too_slow;
  MoveLimitStatus status = value.is_win() ? MoveLimitStatus::too_slow : MoveLimitStatus::in_time;
  for (const auto& [move, after] : *moves) {
    if (status == settled || (value.is_win() && !after.is_win())) break;
    const MoveLimitStatus next = status_of(position.after(move));
    status = value.is_win() ? std::max(status, next) : std::min(status, next);
  }
  return known_[key] = status;
}

}  // namespace chuhe
