#pragma once

#include <cstdlib>
#include <optional>

#include "eval/score.hpp"

namespace chuhe {

// Ends a game early when both engines have agreed on its result for some time.
class Adjudicator {
 public:
  static constexpr int kWinningScore = 900;
  static constexpr int kWinningPlies = 8;
  static constexpr int kDrawnScore = 12;
  static constexpr int kDrawnPlies = 20;
  static constexpr int kFirstDrawnPly = 70;

  // Call after each move, with the mover's score from Red's side if it gave one.
  void hear(std::optional<Score> score) {
    ++plies_;
    for (const Side side : kSides) {
      winning_[side] = score && score->flipped_for(side).value() >= kWinningScore ? winning_[side] + 1 : 0;
    }
    level_ = score && std::abs(score->value()) <= kDrawnScore ? level_ + 1 : 0;
  }

  std::optional<Side> winner() const {
    for (const Side side : kSides) {
      if (winning_[side] >= kWinningPlies) return side;
    }
    return std::nullopt;
  }
  bool is_drawn() const { return level_ >= kDrawnPlies && plies_ >= kFirstDrawnPly; }

 private:
  int plies_ = 0;
  PerSide<int> winning_{};
  int level_ = 0;
};

}  // namespace chuhe
