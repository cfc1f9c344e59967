#include "pictures/scan/board_reading.hpp"

#include <algorithm>

#include "core/position.hpp"
#include "tables/geometry.hpp"

namespace chuhe {
namespace {

// Odds are natural logarithms throughout.
constexpr double kMostTrustInNetworksSide = 5;
constexpr double kMostTrustInColouring = 7;
constexpr double kLeastSafeMargin = 3;
constexpr double kLeastSafeMarginIfHard = 4.5;
constexpr std::size_t kDoubtsOfHardPicture = 4;
constexpr double kLeastClearSupport = 0.5;

// A general is on every board, and a piece is far likelier where it starts, or on one of the few points that it has.
double prior_of(Piece piece, Square square) {
  static const Board kStart = Position::start().board();
  const bool is_confined = is_guard(piece.type());
  return (piece.type() == PieceType::king ? 5 : is_confined ? 1 : 0) + (kStart.at(square) == piece ? 1.5 : 0) - 0.5;
}

PieceOdds odds_of(const Sightings& sightings, const PerSquare<double>& is_black) {
  constexpr double kLeastChance = 1e-6;
  PieceOdds odds{};
  for (const Square square : kSquares) {
    const PointSighting& seen = sightings[square];
    odds[square][Piece{}] = std::log(seen.chances[PieceType::none] + 0.02 * seen.is_foreign + kLeastChance);
    for (const PieceType type : kPieceTypes) {
      const double kind = std::log(seen.chances[type] + seen.is_foreign / kPieceTypes.size() +
                                   30 * kLeastChance * (1 - seen.chances[PieceType::none]) + kLeastChance);
      for (const Side side : kSides) {
        const double against = side == Side::black ? -is_black[square] : is_black[square];
        odds[square][{side, type}] = kind - std::log1p(std::exp(against)) + prior_of({side, type}, square);
      }
    }
  }
  return odds;
}

PerSquare<double> sides_by_network(const Sightings& sightings) {
  return for_every_square([&](Square square) {
    return std::clamp(sightings[square].is_black, -kMostTrustInNetworksSide, kMostTrustInNetworksSide);
  });
}

double median(const std::vector<Square>& squares, const auto& value_of) {
  std::vector<double> values(squares.size());
  std::transform(squares.begin(), squares.end(), values.begin(), value_of);
  std::sort(values.begin(), values.end());
  return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

// Some pieces' side follows from where they stand. They show how this picture colours each side, whatever its style.
PerSquare<double> sides_by_colouring(const Sightings& sightings, const PerSquare<Piece>& pieces) {
  constexpr double kLeastSpread = 0.045;
  PerSide<std::vector<Square>> examples;
  for (const Square square : kSquares) {
    const Piece piece = pieces[square];
    if (piece && sightings[square].chances[piece.type()] > kLeastClearSupport &&
        !can_stand_on({opponent(piece.side()), piece.type()}, square)) {
      examples[piece.side()].push_back(square);
    }
  }
  if (examples[Side::red].empty() || examples[Side::black].empty()) return {};

  // Medians, so that a highlighted piece does not count.
  PointSighting::Colouring middle{};
  PointSighting::Colouring towards_black{};
  double squared_gap = 1e-9;
  for (std::size_t part = 0; part < middle.size(); ++part) {
    const auto value_of = [&](Square square) { return sightings[square].colouring[part]; };
    const double red = median(examples[Side::red], value_of);
    towards_black[part] = median(examples[Side::black], value_of) - red;
    middle[part] = red + towards_black[part] / 2;
    squared_gap += towards_black[part] * towards_black[part];
  }
  const double gap = std::sqrt(squared_gap);
  const auto offset_of = [&](Square square) {
    double offset = 0;
    for (std::size_t part = 0; part < middle.size(); ++part) {
      offset += (sightings[square].colouring[part] - middle[part]) * towards_black[part] / gap;
    }
    return offset;
  };
  double variance = kLeastSpread * kLeastSpread;
  for (const Side side : kSides) {
    const double usual = side == Side::black ? gap / 2 : -gap / 2;
    variance += median(examples[side], [&](Square square) { return std::pow(offset_of(square) - usual, 2); });
  }
  return for_every_square([&](Square square) {
    return std::clamp(offset_of(square) * gap / variance, -kMostTrustInColouring, kMostTrustInColouring);
  });
}

}  // namespace

BoardReading::BoardReading(const Sightings& sightings) : sightings_(sightings) {
  const Sightings turned = for_every_square([&](Square square) { return sightings[square.flipped().mirrored()]; });
  const auto first_reading = [](const Sightings& seen) {
    return best_placement(odds_of(seen, sides_by_network(seen)));
  };
  placement_ = first_reading(sightings);
  if (const Placement other = first_reading(turned); other.total > placement_.total) {
    bottom_ = Side::black;
    sightings_ = turned;
    placement_ = other;
  }
  const PerSquare<double> by_network = sides_by_network(sightings_);
  const PerSquare<double> by_colouring = sides_by_colouring(sightings_, placement_.pieces);
  odds_ =
      odds_of(sightings_, for_every_square([&](Square square) { return by_network[square] + by_colouring[square]; }));
  placement_ = best_placement(odds_);
}

int BoardReading::clear_pieces() const {
  return std::count_if(kSquares.begin(), kSquares.end(),
                       [this](Square square) { return pieces()[square] && support_at(square) > kLeastClearSupport; });
}

int BoardReading::clear_generals() const {
  return std::count_if(kSquares.begin(), kSquares.end(), [this](Square square) {
    return pieces()[square].type() == PieceType::king && support_at(square) > kLeastClearSupport;
  });
}

int BoardReading::overruled_points() const {
  return std::count_if(kSquares.begin(), kSquares.end(), [this](Square square) { return support_at(square) < 0.1; });
}

std::vector<Square> BoardReading::points_in_doubt(double least_margin, double most_clutter) const {
  std::vector<Square> points;
  for (const Square square : kSquares) {
    const Piece piece = pieces()[square];
    const bool has_other_colour = piece && odds_[square][{opponent(piece.side()), piece.type()}] > odds_[square][piece];
    const bool may_hold_more = !piece && (sightings_[square].has_disc || sightings_[square].clutter > most_clutter);
    if (support_at(square) < kLeastClearSupport || has_other_colour || may_hold_more ||
        margin_at(odds_, placement_, square) < least_margin) {
      points.push_back(square);
    }
  }
  return points;
}

std::vector<Square> BoardReading::doubtful_points() const {
  std::vector<Square> points = points_in_doubt(kLeastSafeMargin, 1);
  if (points.size() < kDoubtsOfHardPicture) return points;
  // The network does not know this style, so it may be wrong where it is sure, too.
  const double usual_clutter =
      median({kSquares.begin(), kSquares.end()}, [this](Square square) { return sightings_[square].clutter; });
  return points_in_doubt(kLeastSafeMarginIfHard, 2 * usual_clutter + 0.1);
}

}  // namespace chuhe
