#include "study/review/looks.hpp"

#include <algorithm>
#include <cmath>

#include "eval/win_model.hpp"
#include "search/parameters.hpp"

namespace chuhe {
namespace {

// A search of fewer nodes is a glance: it errs so widely that it can only tell that a game is decided.
constexpr std::uint64_t kProperLook = 20'000;

}  // namespace

Limits deeper(Limits limits, int factor) {
  if (limits.nodes) *limits.nodes *= factor;
  if (limits.time) *limits.time *= factor;
  if (limits.depth) limits.depth = std::min(*limits.depth + 2, kMaxDepth);
  return limits;
}

Looks::Looks(const Limits& first, int move_number, std::optional<Score> hindsight)
    : limits_(first),
      stage_(first.nodes.value_or(kProperLook) < kProperLook ? Stage::glance : Stage::proper),
      move_number_(move_number),
      hindsight_(hindsight) {}

bool Looks::advance(const Comparison& found) {
  if (!leaves_doubt(found)) return false;
  limits_ = deeper(limits_, stage_ < Stage::second ? 4 : stage_ == Stage::second ? 3 : 2);
  if (stage_ == Stage::glance) limits_.nodes = std::min(*limits_.nodes, kProperLook);
  stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
  return true;
}

// Errors are found by looking at many moves a little longer, and false alarms by looking at a few much longer.
bool Looks::leaves_doubt(const Comparison& found) const {
  // In the first moves many choices are about equal, so there even a small loss is likelier to be the search's error.
  constexpr int kFirstMoves = 6;
  const double best = expected_points(found.best.score);
  const double foreseen = expected_points(found.played.score);
  const double borne_out = hindsight_ ? expected_points(*hindsight_) : foreseen;
  const double suspected_loss = best - std::min(foreseen, borne_out);
  const double surprise = std::abs(borne_out - foreseen);
  switch (stage_) {
    case Stage::glance: return !hindsight_ || (best > 12 && best < 92) || suspected_loss >= 2 || surprise >= 4;
    case Stage::proper: return suspected_loss >= 4.5 || surprise >= 8;
    case Stage::second: return found.loss() >= (move_number_ <= kFirstMoves ? 5 : 13);
    case Stage::confirming: return found.loss() >= kLeastLoss[Label::blunder] - 1;
    default: return false;
  }
}

}  // namespace chuhe
