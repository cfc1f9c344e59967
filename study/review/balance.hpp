#pragma once

// What a line does to the material, piece by piece.

#include <vector>

#include "study/motifs/played_line.hpp"

namespace chuhe {

struct Capture {
  int ply;
  Piece piece;
};

// The captures of the attacker and of the defender, less those that are a trade of like for like. Horses and cannons
// are alike. The most valuable come first.
struct Balance {
  std::vector<Capture> won;
  std::vector<Capture> given;
};

Balance balance_of(const PlayedLine& line);
// The attacker's captures, less those that are answered in kind at once.
std::vector<Capture> untraded_captures(const PlayedLine& line);
// Those of `captures` that have no like among `others`, each of which answers for one.
std::vector<Capture> beyond(std::vector<Capture> captures, std::vector<Capture> others);
// With a pawn as 1 wherever it stands, so that two lines compare.
int worth_of(const std::vector<Capture>& captures);

}  // namespace chuhe
