#include "pictures/scan/placement.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "tables/geometry.hpp"

namespace chuhe {
namespace {

constexpr double kRuledOut = -1000;

// The Hungarian method. Each row gets a column of its own, at the least total cost; returns each column's row, or -1.
std::vector<int> cheapest_matching(const std::vector<std::vector<double>>& costs, int columns) {
  constexpr double kFar = 1e18;
  const int entry = columns;  // a spare column, from which each new row starts
  std::vector<int> row_of(columns + 1, -1);
  std::vector<double> row_price(costs.size());
  std::vector<double> column_price(columns + 1);
  for (int row = 0; row < std::ssize(costs); ++row) {
    std::vector<double> slack(columns + 1, kFar);
    std::vector<int> reached_from(columns + 1, entry);
    std::vector<char> is_reached(columns + 1);
    row_of[entry] = row;
    int column = entry;
    while (row_of[column] >= 0) {
      is_reached[column] = 1;
      const int holder = row_of[column];
      int next = entry;
      for (int other = 0; other < columns; ++other) {
        if (is_reached[other] != 0) continue;
        if (const double cost = costs[holder][other] - row_price[holder] - column_price[other]; cost < slack[other]) {
          slack[other] = cost;
          reached_from[other] = column;
        }
        if (next == entry || slack[other] < slack[next]) next = other;
      }
      const double rise = slack[next];
      for (int other = 0; other <= columns; ++other) {
        (is_reached[other] != 0 ? column_price : slack)[other] -= rise;
        if (is_reached[other] != 0) row_price[row_of[other]] += rise;
      }
      column = next;
    }
    for (; column != entry; column = reached_from[column]) row_of[column] = row_of[reached_from[column]];
  }
  row_of.pop_back();
  return row_of;
}

// Each of the 32 pieces takes a point, or one of 32 places off the board.
Placement matched_placement(const PieceOdds& odds) {
  std::vector<Square> candidates;
  for (const Square square : kSquares) {
    const auto& values = odds[square].values;
    if (*std::max_element(values.begin(), values.end()) > odds[square][Piece{}]) candidates.push_back(square);
  }
  std::vector<Piece> pieces;
  for (const Side side : kSides) {
    for (const PieceType type : kPieceTypes) pieces.insert(pieces.end(), kStartingCount[type], {side, type});
  }
  const int columns = static_cast<int>(candidates.size() + pieces.size());
  std::vector<std::vector<double>> costs;
  for (const Piece piece : pieces) {
    std::vector<double>& row = costs.emplace_back();
    for (const Square square : candidates) {
      row.push_back(can_stand_on(piece, square) ? odds[square][Piece{}] - odds[square][piece] : -kRuledOut);
    }
    row.resize(columns);
  }
  const std::vector<int> row_of = cheapest_matching(costs, columns);
  Placement placement;
  for (std::size_t column = 0; column < candidates.size(); ++column) {
    if (row_of[column] >= 0) placement.pieces[candidates[column]] = pieces[row_of[column]];
  }
  for (const Square square : kSquares) placement.total += odds[square][placement.pieces[square]];
  return placement;
}

// The less likely of two pawns that stand on one file before the river.
std::optional<Square> doubled_pawn(const Placement& placement, const PieceOdds& odds) {
  for (const Side side : kSides) {
    const Piece pawn(side, PieceType::pawn);
    for (int file = 0; file < kFileCount; file += 2) {
      const Square back = Square(File{file}, Rank{3}).seen_by(side);
      const Square front = back.shifted(forward(side));
      if (placement.pieces[back] != pawn || placement.pieces[front] != pawn) continue;
      return odds[back][pawn] < odds[front][pawn] ? back : front;
    }
  }
  return std::nullopt;
}

}  // namespace

Placement best_placement(const PieceOdds& odds) {
  PieceOdds allowed = odds;
  while (true) {
    const Placement placement = matched_placement(allowed);
    const auto pawn = doubled_pawn(placement, allowed);
    if (!pawn) return placement;
    allowed[*pawn][placement.pieces[*pawn]] = 2 * kRuledOut;
  }
}

double margin_at(PieceOdds odds, const Placement& best, Square square) {
  odds[square][best.pieces[square]] = kRuledOut / 2;
  return best.total - best_placement(odds).total;
}

}  // namespace chuhe
