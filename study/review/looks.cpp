#include "study/review/looks.hpp"

#include <algorithm>
#include <cmath>

#include "eval/win_model.hpp"
#include "search/parameters.hpp"

namespace chuhe {
namespace {

// A search of fewer nodes is a glance: it errs so widely that it can only tell that a game is decided.
constexpr std::uint64_t kProperLook = 10'000;

// How many times longer the look after each is.
constexpr KeyedArray<Looks::Stage, int, 4> kGrowthAfter{4, 4, 3, 2};

// The rest are in expected points.
constexpr double kLost = 12;
constexpr double kWon = 92;

// What leaves doubt after a look: a loss, by that look or by hindsight, or a gap between the two.
struct Doubt {
  double loss;
  double surprise;
};
constexpr Doubt kDoubtAfterGlance{2, 4};
constexpr Doubt kDoubtAfterProperLook{4.5, 8};
// A loss so near to a blunder's is checked again.
constexpr double kWorthCloseLook = kLeastLoss[Label::blunder] - 2;
constexpr double kWorthLastLook = kLeastLoss[Label::blunder] - 1;

}  // namespace

Limits deeper(Limits limits, int factor) {
  if (limits.nodes) *limits.nodes *= factor;
  if (limits.time) *limits.time *= factor;
  if (limits.depth) limits.depth = std::min(*limits.depth + 2, kMaxDepth);
  return limits;
}

bool is_belied(const Comparison& found, Score foresight) {
  constexpr double kLeastGap = 2;
  constexpr double kNearMistake = kLeastLoss[Label::mistake] - 2;
  const double loss = expected_points(foresight) - expected_points(found.played.score);
  if (found.loss() >= kLeastLoss[Label::mistake]) return loss < found.loss() / 2;
  return loss >= kNearMistake && loss >= found.loss() + kLeastGap;
}

Looks::Looks(const Limits& first, int move_number, Evidence evidence)
    : limits_(first),
      stage_(first.nodes.value_or(kProperLook) < kProperLook ? Stage::glance : Stage::proper),
      move_number_(move_number),
      evidence_(evidence) {}

bool Looks::advance(const Comparison& found) {
  if (!leaves_doubt(found)) return false;
  limits_ = deeper(limits_, kGrowthAfter[stage_]);
  if (stage_ == Stage::glance) limits_.nodes = std::min(*limits_.nodes, kProperLook);
  stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
  return true;
}

// Errors are found by looking at many moves a little longer, and false alarms by looking at a few much longer.
bool Looks::leaves_doubt(const Comparison& found) const {
  if (stage_ < Stage::close && evidence_.foresight && is_belied(found, *evidence_.foresight)) return true;
  const double best = expected_points(found.best.score);
  const double foreseen = expected_points(found.played.score);
  const double borne_out = evidence_.hindsight ? expected_points(*evidence_.hindsight) : foreseen;
  const double suspected_loss = best - std::min(foreseen, borne_out);
  const double surprise = std::abs(borne_out - foreseen);
  const auto reaches = [&](const Doubt& doubt) { return suspected_loss >= doubt.loss || surprise >= doubt.surprise; };
  // In the first moves many choices are about equal, so there even a small loss is likelier to be the search's error.
  constexpr int kFirstMoves = 6;
  const bool blames_opening = move_number_ <= kFirstMoves && found.loss() >= kLeastLoss[Label::inaccuracy];
  switch (stage_) {
    case Stage::glance: return !evidence_.hindsight || (best > kLost && best < kWon) || reaches(kDoubtAfterGlance);
    case Stage::proper: return reaches(kDoubtAfterProperLook);
    case Stage::longer: return blames_opening || found.loss() >= kWorthCloseLook;
    case Stage::close: return blames_opening || found.loss() >= kWorthLastLook;
    default: return false;
  }
}

}  // namespace chuhe
