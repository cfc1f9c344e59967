#pragma once

// Crossings that stand in regular rows and columns.

#include "pictures/scan/crossings.hpp"
#include "pictures/scan/projection.hpp"

namespace chuhe {

// A board that holds the lattice's origin ends within this many steps of it.
inline constexpr int kLatticeRadius = 9;

struct Lattice {
  Projection place;
  std::vector<Projection::Match> crossings;
  double contrast;  // that is usual for its lines
};

// Those whose steps are from 13 to 64 pixels long.
std::vector<Lattice> find_lattices(const std::vector<Crossing>& crossings);

}  // namespace chuhe
