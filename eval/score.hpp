#pragma once

#include <algorithm>
#include <cassert>
#include <compare>

#include "tables/piece.hpp"

namespace chuhe {

// What a position is worth to one side. From the lowest up, the bands are: estimates, in hundredths of a pawn; wins
// that the search presumes but has not proved, which stay inside it; wins by a repetition rule; and mates. Among wins
// of one band, sooner is better.
class Score {
 public:
  static constexpr int kLargestEstimate = 15'000;

  constexpr Score() = default;
  constexpr explicit Score(int value) : value_(value) {}

  static constexpr Score estimate(int centipawns) {
    return Score(std::clamp(centipawns, -kLargestEstimate, kLargestEstimate));
  }
  static constexpr Score draw() { return {}; }
  static constexpr Score mate_in(int plies) { return Score(kMate - plies); }
  static constexpr Score mated_in(int plies) { return -mate_in(plies); }
  static constexpr Score rule_win_in(int plies) { return Score(kRuleWin - plies); }
  static constexpr Score presumed_win_in(int plies) { return Score(kPresumedWin - plies); }
  static constexpr Score infinite() { return Score(kMate + 1); }

  constexpr int value() const { return value_; }
  constexpr bool is_estimate() const { return magnitude() <= kLargestEstimate; }
  constexpr bool is_win() const { return value_ > kRuleWin - kBand; }
  constexpr bool is_loss() const { return (-*this).is_win(); }
  constexpr bool is_decisive() const { return is_win() || is_loss(); }
  // These two hold for the loser's score as well.
  constexpr bool is_mate() const { return magnitude() > kMate - kBand; }
  constexpr bool is_by_rule() const { return is_decisive() && !is_mate(); }

  constexpr int plies_to_end() const {
    assert(is_decisive());
    return (is_mate() ? kMate : kRuleWin) - magnitude();
  }
  // The winner's moves until the end, negative if that is the other side.
  constexpr int moves_to_end() const { return (value_ > 0 ? 1 : -1) * ((plies_to_end() + 1) / 2); }
  // The same result, `plies` further off.
  constexpr Score delayed(int plies) const { return is_win() ? *this - plies : is_loss() ? *this + plies : *this; }
  // Turns `side`'s score into Red's, or Red's into `side`'s.
  constexpr Score flipped_for(Side side) const { return side == Side::red ? *this : -*this; }

  constexpr Score operator-() const { return Score(-value_); }
  constexpr Score operator+(int margin) const { return Score(value_ + margin); }
  constexpr Score operator-(int margin) const { return Score(value_ - margin); }
  constexpr int operator-(Score other) const { return value_ - other.value_; }
  constexpr auto operator<=>(const Score&) const = default;  // NOLINT(modernize-use-nullptr): it misreads the 0

 private:
  static constexpr int kMate = 32'000;
  static constexpr int kRuleWin = 30'000;
  static constexpr int kPresumedWin = 17'000;
  static constexpr int kBand = 1'500;

  constexpr int magnitude() const { return value_ < 0 ? -value_ : value_; }

  int value_ = 0;
};

static_assert(Score::mate_in(5).moves_to_end() == 3 && Score::mated_in(4).moves_to_end() == -2);
static_assert(Score::rule_win_in(1) < Score::mate_in(999) && Score::rule_win_in(1).is_by_rule());

}  // namespace chuhe
