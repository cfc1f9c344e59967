#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/text/phrase.hpp"
#include "tables/piece.hpp"

namespace chuhe {

// The choices that differ from one event or program to another.
struct Rules {
  enum class Repetition : std::uint8_t {
    asian,        // WXF/AXF: perpetual check and perpetual chase lose
    checks_only,  // only perpetual check loses
  };

  Repetition repetition = Repetition::asian;
  int move_limit = 120;  // plies without a capture that draw the game; 0 for no limit

  bool operator==(const Rules&) const = default;
};

constexpr const char* keyword_of(Rules::Repetition repetition) {
  return repetition == Rules::Repetition::asian ? "asian" : "checks-only";
}

enum class Termination : std::uint8_t {
  checkmate,
  stalemate,
  perpetual_check,
  perpetual_chase,
  repetition,
  move_limit,
  insufficient_material,
};

// Stalemate wins just as checkmate does, and scores count both as mate.
constexpr bool is_mate(Termination termination) {
  return termination == Termination::checkmate || termination == Termination::stalemate;
}

struct Verdict {
  Termination termination;
  std::optional<Side> winner;  // nobody in a draw

  bool operator==(const Verdict&) const = default;
};

// 2 for a win, 1 for a draw.
constexpr int half_points_of(std::optional<Side> winner, Side side) { return !winner ? 1 : *winner == side ? 2 : 0; }

std::string_view result_text(std::optional<Side> winner);  // "1-0", "0-1" or "1/2-1/2"
std::string_view keyword_of(Termination termination);      // "perpetual_check", for programs
Phrase describe(const Verdict& verdict);                   // for people

}  // namespace chuhe
