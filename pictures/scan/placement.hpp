#pragma once

// The likeliest way to put the pieces on a board, within the rules on how many there are and where each can stand.

#include "tables/square.hpp"

namespace chuhe {

// For each point, the logarithm of how likely each piece is there, and no piece.
using PieceOdds = PerSquare<PerPiece<double>>;

struct Placement {
  PerSquare<Piece> pieces{};
  double total = 0;  // of the odds
};

Placement best_placement(const PieceOdds& odds);
// How much less likely the best placement is that has something else on `square`.
double margin_at(PieceOdds odds, const Placement& best, Square square);

}  // namespace chuhe
