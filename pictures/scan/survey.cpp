#include "pictures/scan/survey.hpp"

#include <algorithm>

#include "pictures/scan/disc.hpp"
#include "tables/geometry.hpp"

namespace chuhe {
namespace {

using Discs = PerSquare<std::optional<FoundDisc>>;

// Those of the usual size and roundness, all with that radius. Any other is a marker, or the river's writing.
Discs usual_discs(const Image& image, const FoundGrid& grid) {
  constexpr double kMostDifference = 0.15;
  Discs discs = for_every_square([&](Square square) { return find_disc(image, grid.place, grid.on_grid(square)); });
  double best = 0;
  for (const auto& disc : discs.values) best = std::max(best, disc ? disc->roundness : 0);
  std::vector<double> radii;
  for (const auto& disc : discs.values) {
    if (disc && disc->roundness > 0.85 * best) radii.push_back(disc->radius);
  }
  std::sort(radii.begin(), radii.end());
  for (auto& disc : discs.values) {
    if (!disc) continue;
    const double usual = radii[radii.size() / 2];
    const bool is_usual = disc->roundness > 0.7 * best && std::abs(disc->radius - usual) < kMostDifference;
    disc = is_usual ? std::optional<FoundDisc>({disc->centre, usual, disc->roundness}) : std::nullopt;
  }
  return discs;
}

// An unlikely grid is not worth much time.
PointView usual_view(const FoundGrid& grid, Square square) {
  return {.centre = grid.on_grid(square), .turns = grid.score > 0.55 && !grid.is_of_cells ? 12 : 2};
}

double likeliest_piece_chance(const PointSighting& seen) {
  return *std::max_element(seen.chances.values.begin(), seen.chances.values.begin() + kPieceTypes.size());
}

// The network knows pieces that are near their points and nearly fill them. Any other is also shown that way.
PointSighting sight_with_disc(const Image& image, const Projection& place, PointView view,
                              const std::optional<FoundDisc>& disc) {
  constexpr double kMostKnownOffset = 0.08;
  constexpr double kLeastKnownRadius = 0.33;
  constexpr double kBestKnownRadius = 0.4;
  PointSighting seen = sight_point(image, place, view);
  if (!disc) return seen;
  const bool is_small = disc->radius < kLeastKnownRadius;
  if (is_small || (disc->centre - view.centre).length() > kMostKnownOffset) {
    view.centre = disc->centre;
    view.side = is_small ? disc->radius / kBestKnownRadius : 1;
    const PointSighting centred = sight_point(image, place, view);
    const double least = std::max(likeliest_piece_chance(seen), disc->is_clear() ? 0 : 0.9);
    if (likeliest_piece_chance(centred) > least) seen = centred;
  }
  seen.has_disc = disc->is_clear();
  return seen;
}

PerSide<bool> sides_upside_down(const BoardReading& reading, const Sightings& sightings) {
  PerSide<int> lead{};
  for (const Square square : kSquares) {
    if (const Piece piece = reading.pieces()[reading.as_pictured(square)]) {
      lead[piece.side()] += sightings[square].is_upside_down ? 1 : -1;
    }
  }
  return {lead[Side::red] > 0, lead[Side::black] > 0};
}

}  // namespace

int palaces_with_general(const Image& image, const FoundGrid& grid) {
  return std::count_if(kSides.begin(), kSides.end(), [&](Side side) {
    return std::any_of(kSquares.begin(), kSquares.end(), [&](Square square) {
      if (!can_stand_on({side, PieceType::king}, square)) return false;
      const PointView view = usual_view(grid, square);
      const auto disc = find_disc(image, grid.place, view.centre);
      return sight_with_disc(image, grid.place, view, disc).chances[PieceType::king] > 0.3;
    });
  });
}

BoardReading survey_board(const Image& image, const FoundGrid& grid) {
  const Discs discs = usual_discs(image, grid);
  Sightings sightings = for_every_square(
      [&](Square square) { return sight_with_disc(image, grid.place, usual_view(grid, square), discs[square]); });
  const BoardReading first(sightings);

  // 士 upside down passes for an upright 車, so the rest of its side must tell.
  const PerSide<bool> is_turned = sides_upside_down(first, sightings);
  if (!is_turned[Side::red] && !is_turned[Side::black]) return first;
  for (const Square square : kSquares) {
    const Piece piece = first.pieces()[first.as_pictured(square)];
    const bool should_be_turned = piece ? is_turned[piece.side()] : is_turned[Side::red] && is_turned[Side::black];
    if (!should_be_turned || sightings[square].is_upside_down) continue;
    const PointView view{.centre = grid.on_grid(square), .is_upside_down = true};
    sightings[square] = sight_with_disc(image, grid.place, view, discs[square]);
  }
  return BoardReading(sightings);
}

}  // namespace chuhe
