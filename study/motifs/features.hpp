#pragma once

#include "study/motifs/motif.hpp"
#include "study/motifs/played_line.hpp"

namespace chuhe {

// What the attacker gains in a line short of mate or material, each where it first comes about. A shape on the board
// counts only if it is new, and lasts.
std::vector<Sighting> features_in(const PlayedLine& line);

// The attacker's shapes that stand at the start, and that the line does away with for good. The points are those from
// just before the sighting's ply.
std::vector<Sighting> features_undone_in(const PlayedLine& line);

}  // namespace chuhe
