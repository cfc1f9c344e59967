#include "study/review/accuracy.hpp"

#include <algorithm>
#include <cmath>

#include "eval/win_model.hpp"

namespace chuhe {
namespace {

std::optional<Label> label_of_loss(double loss) {
  std::optional<Label> worst;
  for (const Label label : kLabels) {
    if (loss >= kLeastLoss[label]) worst = label;
  }
  return worst;
}

// A forced result thrown away, or allowed, matters less the more lopsided the game is without it.
struct ForcedResultLabels {
  Score largest_lead_for_blunder;
  Score largest_lead_for_mistake;

  Label at(Score lead_without_it) const {
    return lead_without_it > largest_lead_for_mistake   ? Label::inaccuracy
           : lead_without_it > largest_lead_for_blunder ? Label::mistake
                                                        : Label::blunder;
  }
};
constexpr ForcedResultLabels kMissedWin{Score(700), Score(1000)};
// A mate is always worth finding, but a player with few chances left has little to throw away.
constexpr ForcedResultLabels kAllowedLoss{Score(300), Score(500)};

double volatility(std::span<const JudgedPly> plies) {
  double sum = 0;
  double squares = 0;
  for (const JudgedPly& ply : plies) {
    sum += ply.red_points;
    squares += ply.red_points * ply.red_points;
  }
  const auto count = static_cast<double>(plies.size());
  return std::clamp(std::sqrt(std::max(squares / count - sum * sum / (count * count), 0.0)), 0.5, 12.0);
}

}  // namespace

std::string_view keyword_of(Label label) {
  return KeyedArray<Label, const char*, 3>{"inaccuracy", "mistake", "blunder"}[label];
}

std::string_view symbol_of(Label label) { return KeyedArray<Label, const char*, 3>{"?!", "?", "??"}[label]; }

Phrase name_of(Label label) {
  return {std::string(keyword_of(label)), KeyedArray<Label, const char*, 3>{"疑问着", "错着", "严重失误"}[label]};
}

double loss_of(Score best, Score played) {
  return to_one_decimal(std::max(expected_points(best) - expected_points(played), 0.0));
}

std::optional<Label> label_of(Score best, Score played) {
  std::optional<Label> label = label_of_loss(loss_of(best, played));
  if (best.is_win() && !played.is_win()) label = std::max(label, std::optional(kMissedWin.at(played)));
  if (played.is_loss() && !best.is_loss()) label = std::max(label, std::optional(kAllowedLoss.at(-best)));
  return label;
}

double move_accuracy(double loss) { return std::clamp(103.1668 * std::exp(-0.04354 * loss) - 2.1669, 0.0, 100.0); }

std::optional<double> game_accuracy(std::span<const JudgedPly> plies, Side side) {
  const std::size_t window = std::min(std::clamp<std::size_t>(plies.size() / 10, 2, 8), plies.size());
  double weighted = 0;
  double weights = 0;
  double reciprocals = 0;
  int moves = 0;
  for (std::size_t index = 0; index < plies.size(); ++index) {
    if (plies[index].mover != side) continue;
    const double accuracy = move_accuracy(plies[index].loss);
    const double weight = volatility(plies.subspan(std::max(index + 1, window) - window, window));
    weighted += weight * accuracy;
    weights += weight;
    reciprocals += 1 / std::max(accuracy, 1.0);
    ++moves;
  }
  if (moves == 0) return std::nullopt;
  return to_one_decimal((weighted / weights + moves / reciprocals) / 2);
}

}  // namespace chuhe
