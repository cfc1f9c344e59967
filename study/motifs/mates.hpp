#pragma once

#include "study/motifs/motif.hpp"
#include "study/motifs/played_line.hpp"

namespace chuhe {

// The names that fit the attacker's mate, the most particular first. None if the line does not end in one. The points
// are the pieces that check, and the general.
std::vector<Sighting> mates_in(const PlayedLine& line);

// The same for a mate that needs no name.
Sighting plain_mate(const PlayedLine& line);

}  // namespace chuhe
