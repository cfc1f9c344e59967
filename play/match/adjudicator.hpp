#pragma once

#include <cstdlib>
#include <optional>

#include "eval/score.hpp"

namespace chuhe {

// For how many plies in a row the scores must be how high, or how near to level.
struct Adjudication {
  int winning_score = 900;
  int winning_plies = 8;
  int drawn_score = 12;
  int drawn_plies = 20;
  int first_drawn_ply = 70;
  std::optional<int> longest_shuffle;  // so many plies without a capture draw, whatever the scores
};

// Ends a game early when both engines have agreed on its result for some time.
class Adjudicator {
 public:
  explicit Adjudicator(const Adjudication& terms = {}) : terms_(terms) {}

  // Call after each move, with the mover's score from Red's side if it gave one.
  void hear(std::optional<Score> score) {
    ++plies_;
    for (const Side side : kSides) {
      winning_[side] = score && score->flipped_for(side).value() >= terms_.winning_score ? winning_[side] + 1 : 0;
    }
    level_ = score && std::abs(score->value()) <= terms_.drawn_score ? level_ + 1 : 0;
  }

  std::optional<Side> winner() const {
    for (const Side side : kSides) {
      if (winning_[side] >= terms_.winning_plies) return side;
    }
    return std::nullopt;
  }
  bool is_drawn(int plies_without_capture) const {
    if (terms_.longest_shuffle && plies_without_capture >= *terms_.longest_shuffle) return true;
    return level_ >= terms_.drawn_plies && plies_ >= terms_.first_drawn_ply;
  }

 private:
  Adjudication terms_;
  int plies_ = 0;
  PerSide<int> winning_{};
  int level_ = 0;
};

}  // namespace chuhe
