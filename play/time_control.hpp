#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/stopwatch.hpp"
#include "search/request.hpp"

namespace chuhe {

struct TimeControl {
  Milliseconds base{};
  Milliseconds increment{};
  int moves = 0;  // after which the base is added again; 0 if it never is

  // In seconds, as PGN has it: "60", "3+0.03" or "40/120".
  static std::optional<TimeControl> parse(std::string_view text);
  std::string to_text() const;
};

// One player's clock during a game.
class RunningClock {
 public:
  explicit RunningClock(const TimeControl& control) : control_(control), remaining_(control.base) {}

  GameClock reading() const;
  // Returns false if the move took more time than there was.
  [[nodiscard]] bool complete_move(Seconds taken);

 private:
  TimeControl control_;
  Seconds remaining_;
  int moves_made_ = 0;
};

}  // namespace chuhe
