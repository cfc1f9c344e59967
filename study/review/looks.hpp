#pragma once

// Where a review's nodes go. Most moves are settled by a short search, and each that is in doubt gets a longer one.

#include <optional>

#include "study/review/review.hpp"

namespace chuhe {

// What the searches of the moves on either side say of one move, for its player.
struct Evidence {
  std::optional<Score> hindsight;  // what the move turned out to be worth, when the position after it was searched
  std::optional<Score> foresight;  // what the player could have had, by the search of the move before
};

// Whether the search of the move before says otherwise on whether this one is a mistake.
bool is_belied(const Comparison& found, Score foresight);

// The searches of one move, in turn.
class Looks {
 public:
  enum class Stage : std::uint8_t { glance, proper, longer, close, last };

  Looks(const Limits& first, int move_number, Evidence evidence);

  const Limits& limits() const { return limits_; }
  // Goes on to the next look, if what this one found leaves doubt.
  bool advance(const Comparison& found);

 private:
  bool leaves_doubt(const Comparison& found) const;

  Limits limits_;
  Stage stage_;
  int move_number_;
  Evidence evidence_;
};

// With `factor` times the nodes or the time, or two more plies.
Limits deeper(Limits limits, int factor);

}  // namespace chuhe
