#include "search/time_budget.hpp"

#include <algorithm>

#include "search/tuning.hpp"

namespace chuhe {
namespace {

// A long game runs the clock down to about this, which has to absorb any stall of the machine.
constexpr Seconds kReserve{0.15};
constexpr double kShareInsideReserve = 0.1;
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
  const int expected = tuning::kMovesToPlanFor;
  const int moves = clock.moves_to_go > 0 ? std::min(clock.moves_to_go + 1, expected) : expected;
  usual_ = remaining / moves + tuning::kIncrementPercent / 100.0 * std::max(clock.increment, Milliseconds{});
  if (limits.may_ponder) *usual_ *= kPonderingBonus;
  const Seconds most = std::min(kLongestOverrun * *usual_,
                                remaining * (clock.moves_to_go == 1 ? kLastMoveClockShare : kLargestClockShare));
  most_ = std::min(most, most_.value_or(most));
}

bool TimeBudget::allows_another_depth(Seconds elapsed, const Confidence& confidence) const {
  if (!usual_) return true;
  if (confidence.is_only_move) return false;
  const double for_stability =
      (tuning::kUnstableTimePercent - tuning::kStableDepthTimePercent * std::min(confidence.stable_depths, 7)) / 100.0;
  const double for_effort = (tuning::kNoEffortTimePercent - tuning::kEffortTimePercent * confidence.effort_share) / 100;
  const double for_trouble =
      std::clamp(1 + static_cast<double>(confidence.score_drop) / tuning::kDropThatDoublesTime, 0.9, 1.6);
  return elapsed < *usual_ * for_stability * for_effort * for_trouble;
}

}  // namespace chuhe
