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

Sighting::Colouring colouring_of(const Patch& patch, double turn) {
  std::vector<Patch::Pixel> middle;
  std::vector<Patch::Pixel> round_it;
  for (int index = 0; const Patch::Pixel& pixel : patch.pixels) {
    const int row = index / Patch::kSize;
    const double radius =
        (Point{index++ % Patch::kSize + 0.5, row + 0.5} * (1.0 / Patch::kSize) - Point{0.5, 0.5}).length();
    if (radius < 0.26) middle.push_back(pixel);
    if (radius > 0.22 && radius < 0.33) round_it.push_back(pixel);
  }
  const auto light_of = [](const Patch::Pixel& pixel) { return pixel[0] + pixel[1] + pixel[2]; };
  std::stable_sort(middle.begin(), middle.end(),
                   [&](const auto& a, const auto& b) { return light_of(a) < light_of(b); });
  const std::size_t few = middle.size() / 6;
  Sighting::Colouring colouring{};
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

}  // namespace

Sighting sight_point(const Image& image, const Perspective& place, Point point, int turns) {
  constexpr double kSurelyEmpty = 0.99;
  const PointNetwork& network = PointNetwork::builtin();
  const Patch patch = patch_at(image, place, point, 1, 0);
  PointGuess guess = network(patch);
  double turn = 0;
  if (const double is_empty = chances_of(guess)[kEmptyKind]; is_empty < kSurelyEmpty) {
    const auto guess_at = [&](double by) { return network(patch_at(image, place, point, 1, by)); };
    if (is_empty < 0.5) turn = upright_turn(guess_at, guess, turns);
    // The mean of a few views is surer than any one.
    constexpr std::array<std::pair<double, double>, 4> kSidesAndLifts{{{1, 0}, {0.88, 0}, {0.94, 0.04}, {1.06, 0.02}}};
    guess = {};
    for (const auto& [side, lift] : kSidesAndLifts) {
      const PointGuess view = network(patch_at(image, place, point - Point{0, lift}, side, turn));
      for (std::size_t kind = 0; kind < view.kinds.size(); ++kind) {
        guess.kinds[kind] += view.kinds[kind] / kSidesAndLifts.size();
      }
      guess.is_black += view.is_black / kSidesAndLifts.size();
    }
  }
  const auto chances = chances_of(guess);
  Sighting sighting{
      .is_foreign = chances[PointGuess::kForeign], .is_black = guess.is_black, .colouring = colouring_of(patch, turn)};
  std::copy_n(chances.begin(), kEmptyKind + 1, sighting.chances.values.begin());
  return sighting;
}

}  // namespace chuhe
