#pragma once

// What the detectors behind choices.hpp share. Each takes the line that it speaks of, and then the other.

#include <optional>
#include <span>

#include "study/motifs/motif.hpp"
#include "study/motifs/played_line.hpp"

namespace chuhe::choices {

using Seen = std::optional<Sighting>;
using Detector = Seen (*)(const PlayedLine& line, const PlayedLine& other);

std::span<const Detector> faults();   // of the move played
std::span<const Detector> lapses();   // of the move played, in what its piece leaves undone
std::span<const Detector> virtues();  // of the better one

inline Side mover_of(const PlayedLine& line) { return line.start().side_to_move(); }

// Named as if Red moved first. That is not line.seen()'s view in the line played, whose attacker moves second.
inline Square start_of_move(const PlayedLine& line, int ply = 0) {
  return line.move(ply).from().seen_by(mover_of(line));
}
inline Square end_of_move(const PlayedLine& line, int ply = 0) { return line.move(ply).to().seen_by(mover_of(line)); }

inline bool has_check_soon(const PlayedLine& played) {
  return played.checks(1) || played.checks(3) || played.checks(5);
}

// Whether one of the mover's first three moves passes the test, which takes its ply.
bool is_soon(const auto& test) { return test(0) || test(2) || test(4); }

}  // namespace chuhe::choices
