#include "search/time_budget.hpp"

#include <algorithm>

#include "search/tuning.hpp"

namespace chuhe {
namespace {

// A long game runs the clock down to about this, which has to absorb any stall of the machine.
constexpr Seconds kReserve{0.15};
constexpr double kShareInsideReserve = 0.1;
constexpr double kPonderingBonus = 1.2;
constexpr int kLastMoveClockPercent = 80;

}  // namespace

TimeBudget::TimeBudget(const Limits& limits, Side to_move) : most_(limits.time) {
  if (!limits.clocks) return;
  const GameClock& clock = (*limits.clocks)[to_move];
  const Seconds on_clock = std::max(clock.remaining, Milliseconds{1});
  const Seconds remaining = std::max(on_clock - kReserve, on_clock * kShareInsideReserve);
  const int expected = tuning::kMovesToPlanFor;
  const int moves = clock.moves_to_go > 0 ? std::min(clock.moves_to_go + 1, expected) : expected;
  usual_ = remaining / moves + tuning::kIncrementPercent / 100.0 * std::max(clock.increment, Milliseconds{});
  if (limits.may_ponder) *usual_ *= kPonderingBonus;
  const int clock_percent = clock.moves_to_go == 1 ? kLastMoveClockPercent : tuning::kLargestClockPercent;
  const Seconds most = std::min(*usual_ * tuning::kLongestOverrunPercent, remaining * clock_percent) / 100;
  most_ = std::min(most, most_.value_or(most));
}

bool TimeBudget::allows_another_depth(Seconds elapsed, const Confidence& confidence) const {
  if (!usual_) return true;
  if (confidence.is_only_move) return false;
  const int stable_depths = std::min(confidence.stable_depths, tuning::kMostStableDepths);
  const double for_stability = (tuning::kUnstableTimePercent - tuning::kStableDepthTimePercent * stable_depths) / 100.0;
  const double for_effort = (tuning::kNoEffortTimePercent - tuning::kEffortTimePercent * confidence.effort_share) / 100;
  const double for_trouble =
      std::clamp(1 + static_cast<double>(confidence.score_drop) / tuning::kTroubleDrop,
                 tuning::kLeastTroubleTimePercent / 100.0, tuning::kMostTroubleTimePercent / 100.0);
  return elapsed < *usual_ * for_stability * for_effort * for_trouble;
}

}  // namespace chuhe
