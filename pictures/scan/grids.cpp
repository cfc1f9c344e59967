#include "pictures/scan/grids.hpp"

#include <algorithm>

#include "pictures/scan/lattices.hpp"

namespace chuhe {
namespace {

constexpr int kSmallestPlane = 110;
constexpr double kLeastGridScore = 0.35;
constexpr double kLeastCellsScore = 0.55;  // pieces do not hide the lines of cells

// Nine points by ten of a lattice.
struct LatticeWindow {
  Point corner;
  bool is_sideways = false;
  bool is_of_cells = false;  // the points are the middles of the lattice's cells
  int river_rows = 0;        // of cells that are not played on

  Point on_lattice(Point point) const { return corner + (is_sideways ? Point{point.y, 8 - point.x} : point); }
};

// How clearly a line joins two neighbouring points of a lattice, from 0 to 1.
class LineEvidence {
 public:
  LineEvidence(const Plane& plane, const Lattice& lattice, LineShade shade)
      : plane_(plane), lattice_(lattice), sign_(static_cast<int>(shade)) {}

  double between(Point from, Point to) {
    // The middle tells the edges apart, but for a square's two diagonals.
    const Point step = to - from;
    const Point twice_middle = from + to + Point{kSpan, kSpan} * 0.5;
    double& known =
        known_[2 * static_cast<int>(twice_middle.y * kSpan + twice_middle.x) + (step.x * step.y > 0 ? 1 : 0)];
    if (known < 0) known = anywhere_between(from, to);
    return known;
  }

  // The same for places between the lattice's points.
  double anywhere_between(Point from, Point to) const { return measure(lattice_.place(from), lattice_.place(to)); }

 private:
  static constexpr int kSpan = 4 * (kLatticeRadius + 4);

  double measure(Point from, Point to) const {
    constexpr int kSamples = 7;
    constexpr int kSlack = 1;  // pixels to each side
    const Point aside = (to - from).unit().aside();
    const double least = std::max(3.0, 0.3 * lattice_.contrast);
    int seen = 0;
    for (int sample = 0; sample < kSamples; ++sample) {
      const Point middle = from + (to - from) * (0.2 + 0.6 * sample / (kSamples - 1));
      constexpr int kFar = kSlack + kLineFlank;
      if (!plane_.holds(middle + aside * kFar) || !plane_.holds(middle - aside * kFar)) continue;
      int levels[2 * kFar + 1];
      for (int offset = -kFar; offset <= kFar; ++offset) {
        levels[offset + kFar] = sign_ * plane_.at(middle + aside * offset);
      }
      int ridge = 0;
      for (int at = kLineFlank; at <= kLineFlank + 2 * kSlack; ++at) {
        ridge = std::max(ridge, levels[at] - std::max(levels[at - kLineFlank], levels[at + kLineFlank]));
      }
      seen += ridge >= least ? 1 : 0;
    }
    // Squared, because grain and writing give a few samples by chance.
    return 1.0 * seen * seen / (kSamples * kSamples);
  }

  const Plane& plane_;
  const Lattice& lattice_;
  int sign_;
  std::vector<double> known_ = std::vector<double>(2 * kSpan * kSpan, -1);
};

struct WindowTally {
  double lines = 0;      // of 154
  double in_river = 0;   // of 7
  double diagonals = 0;  // of 8
  double outside = 0;    // where the lines would go on

  double score() const { return (lines + 2 * diagonals - 2 * in_river - outside) / 170; }
};

WindowTally tally_of(const LatticeWindow& window, LineEvidence& evidence) {
  const auto seen = [&](int column, int row, int across, int down) {
    const Point from{1.0 * column, 1.0 * row};
    return evidence.between(window.on_lattice(from), window.on_lattice(from + Point{1.0 * across, 1.0 * down}));
  };
  WindowTally tally;
  for (int row = 0; row < kRankCount; ++row) {
    for (int column = -1; column < kFileCount; ++column) {
      (column < 0 || column == 8 ? tally.outside : tally.lines) += seen(column, row, 1, 0);
    }
  }
  for (int column = 0; column < kFileCount; ++column) {
    for (int row = -1; row < kRankCount; ++row) {
      const bool is_river = row == 4 && column % 8 != 0;
      (row < 0 || row == 9 ? tally.outside : is_river ? tally.in_river : tally.lines) += seen(column, row, 0, 1);
    }
  }
  for (const int row : {1, 8}) {
    for (const int across : {-1, 1}) tally.diagonals += seen(4, row, across, -1) + seen(4, row, across, 1);
  }
  return tally;
}

// About the share of the cells' sides that show, less the lines that go on beyond them.
double score_of_cells(const LatticeWindow& window, LineEvidence& evidence) {
  const int rows = kRankCount + window.river_rows;
  const auto seen = [&](int column, int row, Point step) {
    const Point from = window.on_lattice({column - 0.5, row - 0.5});
    return evidence.between(from, from + step);
  };
  double total = 0;
  for (int row = 0; row <= rows; ++row) {
    for (int column = -1; column <= kFileCount; ++column) {
      total += (column < 0 || column == kFileCount ? -1 : 1) * seen(column, row, {1, 0});
    }
  }
  for (int column = 0; column <= kFileCount; ++column) {
    for (int row = -1; row <= rows; ++row) {
      if (row != 5 || window.river_rows == 0) total += (row < 0 || row == rows ? -1 : 1) * seen(column, row, {0, 1});
    }
  }
  return total / ((rows + 1) * kFileCount + (kFileCount + 1) * kRankCount);
}

// If the river is not one step wide, the lattice fits one half of the board. This is how far the other must move.
double shift_of_half(const LatticeWindow& window, int first_row, const LineEvidence& evidence) {
  constexpr int kRanksLines = 5 * 8;
  const double to_outer_side = first_row == 0 ? -0.5 : 0.5 + window.river_rows;
  const Point to_line = window.is_of_cells ? Point{0.5, to_outer_side} : Point{};
  const auto lines_at = [&](double shift) {
    double seen = 0;
    for (int row = first_row; row < first_row + 5; ++row) {
      for (int column = 0; column < 8; ++column) {
        const Point from = Point{1.0 * column, row + shift} + to_line;
        seen += evidence.anywhere_between(window.on_lattice(from), window.on_lattice(from + Point{1, 0}));
      }
    }
    return seen / kRanksLines;
  };
  double best = 0;
  double most = 1.5 * lines_at(0) + 0.15;
  for (int outwards = -10; outwards <= 22 && most < 0.9; ++outwards) {
    const double shift = 0.03 * (first_row == 0 ? -outwards : outwards);
    if (const double seen = lines_at(shift); seen > most) {
      best = shift;
      most = seen;
    }
  }
  return best;
}

bool has_square_cells(const LatticeWindow& window, const Lattice& lattice) {
  const double step = lattice.place.step_at(window.on_lattice({4, 4}));
  return std::ranges::all_of(std::array<Point, 4>{{{0, 0}, {8, 0}, {0, 9}, {8, 9}}},
                             [&](Point corner) { return lattice.place.is_square_at(window.on_lattice(corner), step); });
}

// A board's outer lines are easily mistaken for the frame just beside them, so the inner ones count for far more.
Projection fitted_within(const LatticeWindow& window, const Lattice& lattice) {
  constexpr int kInnerWeight = 12;
  const Point size = window.is_sideways ? Point{9, 8} : Point{8, 9};
  std::vector<Projection::Match> matches;
  for (const Projection::Match& match : lattice.crossings) {
    const auto [x, y] = match.on_grid - window.corner;
    matches.insert(matches.end(), x > 0 && y > 0 && x < size.x && y < size.y ? kInnerWeight : 1, match);
  }
  return Projection::fitted(matches);
}

struct ScoredWindow {
  LatticeWindow window;
  double score;
  bool has_river_and_palaces = false;
};

std::vector<ScoredWindow> windows_of_points(const Lattice& lattice, LineEvidence& evidence) {
  std::vector<ScoredWindow> windows;
  for (const bool is_sideways : {false, true}) {
    for (int top = is_sideways ? -8 : -9; top <= 0; ++top) {
      for (int left = is_sideways ? -9 : -8; left <= 0; ++left) {
        const LatticeWindow window{{1.0 * left, 1.0 * top}, is_sideways};
        if (!has_square_cells(window, lattice)) continue;
        const WindowTally tally = tally_of(window, evidence);
        windows.push_back({window, tally.score(), tally.in_river < 2 && tally.diagonals > 4 && tally.score() > 0.6});
      }
    }
  }
  return windows;
}

std::vector<ScoredWindow> windows_of_cells(const Lattice& lattice, LineEvidence& evidence) {
  std::vector<ScoredWindow> windows;
  for (const int river_rows : {0, 1}) {
    for (int top = -kRankCount - river_rows; top <= 0; ++top) {
      for (int left = -kFileCount; left <= 0; ++left) {
        const LatticeWindow window{.corner = {left + 0.5, top + 0.5}, .is_of_cells = true, .river_rows = river_rows};
        if (!has_square_cells(window, lattice)) continue;
        const double score = score_of_cells(window, evidence);
        if (score >= kLeastCellsScore) windows.push_back({window, score});
      }
    }
  }
  return windows;
}

// The best windows: the first, and those so nearly as good that the pieces must decide.
std::vector<ScoredWindow> best_windows(std::vector<ScoredWindow> windows) {
  constexpr double kNearly = 0.05;
  constexpr std::size_t kMostWindows = 3;
  std::stable_sort(windows.begin(), windows.end(), [](const auto& a, const auto& b) { return a.score > b.score; });
  windows.resize(std::min(windows.size(), kMostWindows));
  while (!windows.empty() && windows.back().score < std::max(kLeastGridScore, windows[0].score - kNearly)) {
    windows.pop_back();
  }
  return windows;
}

FoundGrid grid_in(const ScoredWindow& scored, const Lattice& lattice, const LineEvidence& evidence, int reduction) {
  const LatticeWindow& window = scored.window;
  const Projection place = fitted_within(window, lattice);
  const double top_shift = shift_of_half(window, 0, evidence);
  std::vector<Projection::Match> matches;
  for (const Square square : kSquares) {
    const Point point{1.0 * square.file(), 1.0 * square.rank()};
    matches.push_back({point, enlarged(place(window.on_lattice(point + Point{0, top_shift})), reduction)});
  }
  return {Projection::fitted(matches), scored.score, scored.has_river_and_palaces,
          window.river_rows + shift_of_half(window, 5, evidence) - top_shift, window.is_of_cells};
}

void add_grids(std::vector<FoundGrid>& grids, const Plane& plane, std::initializer_list<LineShade> shades,
               int reduction) {
  const Plane turned = transposed(plane);
  for (const LineShade shade : shades) {
    for (const Lattice& lattice : find_lattices(find_crossings(plane, turned, shade))) {
      LineEvidence evidence(plane, lattice, shade);
      for (const auto windows_of : {windows_of_points, windows_of_cells}) {
        for (const ScoredWindow& scored : best_windows(windows_of(lattice, evidence))) {
          grids.push_back(grid_in(scored, lattice, evidence, reduction));
        }
      }
    }
  }
}

bool are_one_grid(const FoundGrid& a, const FoundGrid& b) {
  const auto corners = a.corners();
  return std::equal(corners.begin(), corners.end(), b.corners().begin(),
                    [&a](Point one, Point other) { return (one - other).length() < 0.25 * a.step(); });
}

std::vector<FoundGrid> distinct_grids(std::vector<FoundGrid> grids) {
  std::stable_sort(grids.begin(), grids.end(), [](const auto& a, const auto& b) { return a.score > b.score; });
  std::vector<FoundGrid> distinct;
  for (const FoundGrid& grid : grids) {
    const auto is_same = [&grid](const FoundGrid& other) { return are_one_grid(grid, other); };
    if (std::none_of(distinct.begin(), distinct.end(), is_same)) distinct.push_back(grid);
  }
  return distinct;
}

}  // namespace

std::vector<FoundGrid> find_grids_by_lines(const Image& image) {
  std::vector<FoundGrid> grids;
  Plane plane = brightness_of(image);
  for (int reduction = 1; std::min(plane.width, plane.height) >= kSmallestPlane; reduction *= 2) {
    add_grids(grids, plane, {LineShade::dark, LineShade::light}, reduction);
    plane = halved(plane);
  }
  return distinct_grids(std::move(grids));
}

std::vector<FoundGrid> find_grids_by_edges(const Image& image) {
  constexpr std::size_t kMostPixels = 1'000'000;  // every picture with no board takes this time too
  std::vector<FoundGrid> grids;
  Image reduced = image;
  for (int reduction = 1; std::min(reduced.width, reduced.height) >= kSmallestPlane; reduction *= 2) {
    if (reduced.pixels() <= kMostPixels) add_grids(grids, edges_of(reduced), {LineShade::light}, reduction);
    reduced = halved(reduced);
  }
  return distinct_grids(std::move(grids));
}

}  // namespace chuhe
