#include "eval/tablebase/pace.hpp"

#include "core/rules/judge.hpp"

namespace chuhe {

bool is_surely_in_time(TableValue value, const Position& position, const Rules& rules) {
  if (rules.move_limit == 0 || !value.is_decided()) return true;
  if (!value.is_mate()) return 4 * position.counted_plies() <= rules.move_limit;
  return value.rank() == 0 || position.counted_plies() + value.rank() <= rules.move_limit;
}

Pace PaceJudge::pace_of(const Position& position) {
  const TableValue value = tablebases_.probe(position.board()).value_or(TableValue::draw());
  if (is_surely_in_time(value, position, rules_)) return Pace::in_time;
  if (is_past_move_limit(position, rules_)) return Pace::too_slow;
  // A position that is being walked counts as doubtful, which ends a loop of checks.
  const Key key = position.key() + position.counted_plies();
  if (const auto known = known_.find(key); known != known_.end()) return known->second;
  const auto moves = value.is_mate() && positions_left_-- > 0 ? tablebases_.rate_moves(position.board()) : std::nullopt;
  if (!moves) return Pace::doubtful;
  known_[key] = Pace::doubtful;

  const Pace settled = value.is_win() ? Pace::in_time : Pace::too_slow;
  Pace pace = value.is_win() ? Pace::too_slow : Pace::in_time;
  for (const auto& [move, after] : *moves) {
    if (pace == settled || (value.is_win() && !after.is_win())) break;
    const Pace next = pace_of(position.after(move));
    pace = value.is_win() ? std::max(pace, next) : std::min(pace, next);
  }
  return known_[key] = pace;
}

}  // namespace chuhe
