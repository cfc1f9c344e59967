#include "search/time_budget.hpp"

#include <algorithm>

namespace chuhe {
namespace {

constexpr int kMovesToPlanFor = 26;
// A long game runs the clock down to about this, which has to absorb any stall of the machine.
constexpr Seconds kReserve{0.15};
constexpr double kShareInsideReserve = 0.1;
constexpr double kIncrementShare = 0.45;
constexpr double kPonderingBonus = 1.2;
constexpr double kLongestOverrun = 4.5;
constexpr double kLargestClockShare = 0.3;
constexpr double kLastMoveClockShare = 0.8;

}  // namespace

TimeBudget::TimeBudget(const Limits& limits, Side to_move) : most_(limits.time) {
  if (!limits.clocks) return;
  const GameClock& clock = (*limits.clocks)[to_move];
  const Seconds on_clock = std::max(clock.remaining, Milliseconds{1});
  const Seconds remaining = std::max(on_clock - kReserve, on_clock * kShareInsideReserve);
  const int moves = clock.moves_to_go > 0 ? std::min(clock.moves_to_go + 1, kMovesToPlanFor) : kMovesToPlanFor;
  usual_ = remaining / moves + kIncrementShare * std::max(clock.increment, Milliseconds{});
  if (limits.may_ponder) *usual_ *= kPonderingBonus;
  const Seconds most = std::min(kLongestOverrun * *usual_,
                                remaining * (clock.moves_to_go == 1 ? kLastMoveClockShare : kLargestClockShare));
  most_ = std::min(most, most_.value_or(most));
}

bool TimeBudget::allows_another_depth(Seconds elapsed, const Confidence& confidence) const {
  if (!usual_) return true;
  if (confidence.is_only_move) return false;
  const double for_stability = 1.25 - 0.06 * std::min(confidence.stable_depths, 7);
  const double for_effort = 1.7 - 1.2 * confidence.effort_share;
  const double for_trouble = std::clamp(1 + confidence.score_drop / 70.0, 0.9, 1.6);
  return elapsed < *usual_ * for_stability * for_effort * for_trouble;
}

}  // namespace chuhe
