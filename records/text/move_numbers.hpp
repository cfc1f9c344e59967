#pragma once

#include <cstdlib>
#include <optional>
#include <utility>

#include "core/text/phrase.hpp"

namespace chuhe {

// Follows a main line's move numbers. Files number from anywhere, by move or by ply, and repeat a number after a
// comment, so the numbers decide nothing; but a break in their rhythm shows that moves are missing or out of order.
class MoveNumbers {
 public:
  // Call it for a number that a move follows, with the plies before that move. It speaks of the first break only.
  std::optional<Phrase> note(int number, int plies) {
    if (last_ && number == *last_ && plies - plies_at_last_ <= 1) return std::nullopt;
    const int steps = number - last_.value_or(number);
    const int taken = plies - plies_at_last_;
    // The first number may have only Black's move, and one that is given only now and then may be either side's.
    const bool fits = !last_ || (steps == 1 && (taken == 2 || (taken == 1 && !is_by_move_))) ||
                      (steps > 0 && taken > 2 && std::abs(taken - 2 * steps) <= 1 && (steps > 1 || !is_by_move_));
    is_by_move_ |= steps == 1 && taken == 2;
    plies_at_last_ = plies;
    const int before = std::exchange(last_, number).value_or(0);
    if (fits || std::exchange(has_spoken_, true)) return std::nullopt;
    return phrase("the numbering goes from {} to {} with {} between, so moves may be missing or out of order",
                  "回合数从 {} 到 {} 之间有 {}，着法可能有遗漏或顺序不对", before, number,
                  taken == 1 ? Phrase{"one move", "1 步棋"} : phrase("{} moves", "{} 步棋", taken));
  }

 private:
  std::optional<int> last_;
  int plies_at_last_ = 0;
  bool is_by_move_ = false;
  bool has_spoken_ = false;
};

}  // namespace chuhe
