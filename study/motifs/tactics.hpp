#pragma once

#include "study/motifs/motif.hpp"
#include "study/motifs/played_line.hpp"

namespace chuhe {

// The shape of every tactic in the attacker's moves, the earliest first. Shapes also arise by accident, so it is for
// the caller to ask whether one achieves anything.
std::vector<Sighting> tactics_in(const PlayedLine& line);

}  // namespace chuhe
