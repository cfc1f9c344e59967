#pragma once

#include <algorithm>
#include <cstdint>

#include "core/stopwatch.hpp"
#include "platform/signals.hpp"
#include "search/request.hpp"

namespace chuhe {

// Counts a solver's nodes against the user's limits, and against an allowance for the step in hand.
class Effort {
 public:
  static constexpr std::uint64_t kUnlimited = UINT64_MAX / 2;

  Effort(const Limits& limits, const Signals& signals) : limits_(limits), signals_(signals) {}

  void allow(std::uint64_t more_nodes) { step_ends_at_ = nodes_ + std::min(more_nodes, kUnlimited); }
  // For writing out a proof that has been found, which no limit should throw away.
  void lift_limits(bool are_lifted) { are_limits_lifted_ = are_lifted; }

  void spend(int nodes) {
    constexpr std::uint64_t kNodesBetweenLooks = 4096;
    if ((nodes_ += nodes) < next_look_) return;
    next_look_ = std::min(nodes_ + kNodesBetweenLooks, std::max(limits_.nodes.value_or(kUnlimited), nodes_ + 1));
    is_spent_ = signals_.stop || nodes_ >= limits_.nodes.value_or(kUnlimited) ||
                (limits_.time && stopwatch_.elapsed() >= *limits_.time);
  }
  bool is_spent() const { return is_spent_; }
  bool must_pause() const { return (is_spent_ && !are_limits_lifted_) || nodes_ >= step_ends_at_; }

  std::uint64_t nodes() const { return nodes_; }
  double seconds() const { return stopwatch_.elapsed().count(); }

 private:
  Limits limits_;
  const Signals& signals_;
  Stopwatch stopwatch_;
  std::uint64_t nodes_ = 0;
  std::uint64_t next_look_ = 0;
  std::uint64_t step_ends_at_ = kUnlimited;
  bool is_spent_ = false;
  bool are_limits_lifted_ = false;
};

}  // namespace chuhe
