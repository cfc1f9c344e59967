#include "pictures/scan/lattices.hpp"

#include <algorithm>
#include <optional>

namespace chuhe {
namespace {

constexpr double kShortestStep = 13;
constexpr double kLongestStep = 64;
constexpr double kMostStretch = 1.45;
// A line through an empty point shows for a step or more; a character's strokes are shorter than this share of one.
constexpr double kLeastReach = 0.7;
constexpr int kLeastCrossings = 9;
// These bound the time that a picture full of texture can take.
constexpr std::size_t kMostCrossings = 20'000;
constexpr int kMostSeeds = 250;
constexpr std::size_t kMostLattices = 12;

double strength_of(const Crossing& crossing) {
  return std::min(crossing.reach, 150) * std::min(crossing.contrast, 30.0);
}

class LatticeFinder {
 public:
  explicit LatticeFinder(std::vector<Crossing> crossings) : crossings_(std::move(crossings)) {
    std::stable_sort(crossings_.begin(), crossings_.end(),
                     [](const Crossing& a, const Crossing& b) { return strength_of(a) > strength_of(b); });
    crossings_.resize(std::min(crossings_.size(), kMostCrossings));
    for (int index = 0; const Crossing& crossing : crossings_) {
      by_band_.push_back({band_of(crossing.at.y), crossing.at.x, index++});
    }
    std::sort(by_band_.begin(), by_band_.end());
    taken_step_.resize(crossings_.size());
  }

  std::vector<Lattice> find() {
    std::vector<Lattice> lattices;
    for (int index = 0, seeds = 0; index < std::ssize(crossings_); ++index) {
      if (seeds >= kMostSeeds || lattices.size() >= kMostLattices) break;
      const Point corner = crossings_[index].at;
      for (const Point right : next_along(crossings_[index], &Crossing::across, &Point::x)) {
        for (const Point below : next_along(crossings_[index], &Crossing::down, &Point::y)) {
          const double step = (right - corner).length();
          const double stretch = (below - corner).length() / step;
          const bool is_known = std::abs(taken_step_[index] / step - 1) < 0.1;
          if (is_known || stretch > kMostStretch || stretch < 1 / kMostStretch) continue;
          ++seeds;
          if (const auto lattice = grown({{{0, 0}, corner}, {{1, 0}, right}, {{0, 1}, below}})) {
            lattices.push_back(*lattice);
          }
        }
      }
    }
    return lattices;
  }

 private:
  struct Entry {
    int band;
    double x;
    int index;

    auto operator<=>(const Entry&) const = default;  // NOLINT(modernize-use-nullptr)
  };

  static int band_of(double y) { return static_cast<int>(std::floor(y / 16)); }

  void visit_near(Point centre, double radius, const auto& visit) const {
    if (!(std::abs(centre.y) + radius < 1e8)) return;  // a wild slant can throw a point anywhere
    for (int band = band_of(centre.y - radius); band <= band_of(centre.y + radius); ++band) {
      auto entry = std::lower_bound(by_band_.begin(), by_band_.end(), Entry{band, centre.x - radius, 0});
      for (; entry != by_band_.end() && entry->band == band && entry->x <= centre.x + radius; ++entry) {
        const double distance = (crossings_[entry->index].at - centre).length();
        if (distance <= radius) visit(entry->index, distance);
      }
    }
  }

  // The first two on one of its lines that could be a step further.
  std::vector<Point> next_along(const Crossing& from, int Crossing::*line, double Point::*axis) const {
    std::vector<Point> found;
    visit_near(from.at, kLongestStep, [&](int index, double distance) {
      const Crossing& other = crossings_[index];
      if (other.*line == from.*line && other.at.*axis - from.at.*axis >= kShortestStep &&
          std::min(from.reach, other.reach) >= kLeastReach * distance) {
        found.push_back(other.at);
      }
    });
    std::stable_sort(found.begin(), found.end(), [axis](Point a, Point b) { return a.*axis < b.*axis; });
    found.resize(std::min<std::size_t>(found.size(), 2));
    return found;
  }

  std::optional<int> nearest(Point expected, double step, double tolerance) const {
    std::optional<int> best;
    double least = step;
    visit_near(expected, std::max(1.5, tolerance * step), [&](int index, double distance) {
      if (distance >= least || crossings_[index].reach < kLeastReach * step) return;
      best = index;
      least = distance;
    });
    return best;
  }

  // Each round looks a little further, where the last one's fit says that the points should be.
  std::optional<Lattice> grown(std::vector<Projection::Match> matches) {
    struct Round {
      int radius;
      double tolerance;  // in steps
      int least;
    };
    constexpr Round kRounds[]{{1, 0.14, 3},
                              {2, 0.14, 5},
                              {3, 0.14, 6},
                              {5, 0.14, 7},
                              {7, 0.14, 8},
                              {kLatticeRadius, 0.12, kLeastCrossings},
                              {kLatticeRadius, 0.07, kLeastCrossings}};
    std::vector<int> members;
    for (const Round& round : kRounds) {
      const Projection place = Projection::fitted(matches);
      const double step = place.step_at({});
      if (!(step > kShortestStep / 2 && step < 2 * kLongestStep && place.is_square_at({}, step))) return std::nullopt;
      matches.clear();
      members.clear();
      for (int row = -round.radius; row <= round.radius; ++row) {
        for (int column = -round.radius; column <= round.radius; ++column) {
          const Point on_grid{1.0 * column, 1.0 * row};
          const auto index = nearest(place(on_grid), step, round.tolerance);
          if (!index) continue;
          matches.push_back({on_grid, crossings_[*index].at});
          members.push_back(*index);
        }
      }
      if (std::ssize(matches) < round.least) return std::nullopt;
    }
    const Projection place = Projection::fitted(matches);
    const double step = (place({1, 0}) - place({0, 0})).length();
    for (const int index : members) taken_step_[index] = step;
    std::sort(members.begin(), members.end());
    return Lattice{place, std::move(matches), crossings_[members[members.size() / 3]].contrast};
  }

  std::vector<Crossing> crossings_;  // the strongest first
  std::vector<Entry> by_band_;
  std::vector<double> taken_step_;  // of the last lattice that each crossing was found in
};

}  // namespace

std::vector<Lattice> find_lattices(const std::vector<Crossing>& crossings) { return LatticeFinder(crossings).find(); }

}  // namespace chuhe
