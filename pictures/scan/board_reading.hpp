#pragma once

// From what each point looks like to the board as a whole.

#include "pictures/scan/placement.hpp"
#include "pictures/scan/sighting.hpp"

namespace chuhe {

// By column and row of the picture's grid, as if Red were at the bottom.
using Sightings = PerSquare<PointSighting>;

class BoardReading {
 public:
  explicit BoardReading(const Sightings& sightings);

  Side bottom() const { return bottom_; }
  // From a point of the board to its place in the sightings, and back.
  Square as_pictured(Square square) const { return bottom_ == Side::red ? square : square.flipped().mirrored(); }
  const PerSquare<Piece>& pieces() const { return placement_.pieces; }
  // Pieces that look like what they are taken for, and the generals among them.
  int clear_pieces() const;
  int clear_generals() const;
  // Points that look like something else than they are taken for.
  int overruled_points() const;
  std::vector<Square> doubtful_points() const;

 private:
  std::vector<Square> points_in_doubt(double least_margin, double most_clutter) const;
  // The chance, by its look alone, that a point holds the kind of piece that it was given.
  double support_at(Square square) const { return sightings_[square].chances[pieces()[square].type()]; }

  Side bottom_ = Side::red;
  Sightings sightings_;  // by the board's own points
  PieceOdds odds_{};
  Placement placement_;
};

}  // namespace chuhe
