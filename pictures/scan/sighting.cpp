#include "pictures/scan/sighting.hpp"

#include <algorithm>
#include <numbers>

#include "pictures/scan/point_network.hpp"

namespace chuhe {
namespace {

constexpr int kEmptyKind = static_cast<int>(PieceType::none);
constexpr double kHalfTurn = std::numbers::pi;

std::array<double, PointGuess::kForeign + 1> chances_of(const PointGuess& guess) {
  std::array<double, PointGuess::kForeign + 1> chances{};
  const double most = *std::max_element(guess.kinds.begin(), guess.kinds.end());
  double total = 0;
  for (std::size_t kind = 0; kind < chances.size(); ++kind) total += chances[kind] = std::exp(guess.kinds[kind] - most);
  for (double& chance : chances) chance /= total;
  return chances;
}

// Books may print one side upside down, and on a real board the pieces lie any way.
double upright_turn(const auto& guess_at, const PointGuess& as_it_is, int turns) {
  constexpr double kSure = 2.5;
  double best_turn = 0;
  double best = as_it_is.is_upright + 3;
  for (int count = 0; count < turns && best < kSure; ++count) {
    const double turn = kHalfTurn + count * 2 * kHalfTurn / turns;
    if (2 * count == turns) continue;
    const double score = guess_at(turn).is_upright + (count == 0 ? 1 : -2);
    if (score <= best) continue;
    best = score;
    best_turn = turn;
  }
  return best_turn;
}

float light_of(const Patch::Pixel& pixel) { return pixel[0] + pixel[1] + pixel[2]; }

// From its middle, in shares of its side.
Point place_in_patch(int index) {
  const int row = index / Patch::kSize;
  return Point{index % Patch::kSize + 0.5, row + 0.5} * (1.0 / Patch::kSize) - Point{0.5, 0.5};
}

PointSighting::Colouring colouring_of(const Patch& patch, double turn) {
  std::vector<Patch::Pixel> middle;
  std::vector<Patch::Pixel> round_it;
  for (int index = 0; const Patch::Pixel& pixel : patch.pixels) {
    const double radius = place_in_patch(index++).length();
    if (radius < 0.26) middle.push_back(pixel);
    if (radius > 0.22 && radius < 0.33) round_it.push_back(pixel);
  }
  std::stable_sort(middle.begin(), middle.end(),
                   [](const auto& a, const auto& b) { return light_of(a) < light_of(b); });
  const std::size_t few = middle.size() / 6;
  PointSighting::Colouring colouring{};
  for (int at = 0; const auto part : {std::span(middle).first(few), std::span(middle).last(few), std::span(round_it)}) {
    // Brightness counts for less than hue, since it changes with the lighting and with a character's strokes.
    for (const Patch::Pixel& pixel : part) {
      for (int channel = 0; channel < Image::kChannels; ++channel) {
        colouring[at + channel] += (pixel[channel] - 0.6 * light_of(pixel) / 3) / std::ssize(part);
      }
    }
    at += Image::kChannels;
  }
  colouring.back() = turn == kHalfTurn ? 0.2 : 0;
  return colouring;
}

double clutter_of(const Patch& patch) {
  std::vector<double> lights;
  for (int index = 0; const Patch::Pixel& pixel : patch.pixels) {
    const Point at = place_in_patch(index++);
    if (at.length() < 0.36 && std::min(std::abs(at.x), std::abs(at.y)) > 0.08) lights.push_back(light_of(pixel) / 3);
  }
  std::sort(lights.begin(), lights.end());
  return lights[lights.size() * 7 / 8] - lights[lights.size() / 8];
}

}  // namespace

PointSighting sight_point(const Image& image, const Projection& place, const PointView& view) {
  constexpr double kSurelyEmpty = 0.99;
  const PointNetwork& network = PointNetwork::builtin();
  double turn = view.is_upside_down ? kHalfTurn : 0;
  const Patch patch = patch_at(image, place, view.centre, view.side, turn);
  PointGuess guess = network(patch);
  if (const double is_empty = chances_of(guess)[kEmptyKind]; is_empty < kSurelyEmpty) {
    const auto guess_at = [&](double by) { return network(patch_at(image, place, view.centre, view.side, by)); };
    if (is_empty < 0.5 && view.turns > 0) turn = upright_turn(guess_at, guess, view.turns);
    // The mean of a few views is surer than any one.
    constexpr std::array<std::pair<double, double>, 4> kSidesAndLifts{{{1, 0}, {0.88, 0}, {0.94, 0.04}, {1.06, 0.02}}};
    guess = {};
    for (const auto& [side, lift] : kSidesAndLifts) {
      const PointGuess each = network(patch_at(image, place, view.centre - Point{0, lift}, side * view.side, turn));
      for (std::size_t kind = 0; kind < each.kinds.size(); ++kind) {
        guess.kinds[kind] += each.kinds[kind] / kSidesAndLifts.size();
      }
      guess.is_black += each.is_black / kSidesAndLifts.size();
    }
  }
  const auto chances = chances_of(guess);
  PointSighting sighting{.is_foreign = chances[PointGuess::kForeign],
                         .is_black = guess.is_black,
                         .colouring = colouring_of(patch, turn),
                         .clutter = clutter_of(patch),
                         .is_upside_down = turn == kHalfTurn};
  std::copy_n(chances.begin(), kEmptyKind + 1, sighting.chances.values.begin());
  return sighting;
}

}  // namespace chuhe
