#include "pictures/scan/disc.hpp"

#include <algorithm>
#include <numbers>

#include "pictures/scan/patch.hpp"

namespace chuhe {
namespace {

constexpr double kSearchedSide = 1.8;  // steps
constexpr int kDirections = 12;        // in half a turn
constexpr float kLeastRoundness = 0.42F;
// In pixels of the patch.
constexpr int kMiddlePixel = Patch::kSize / 2;
constexpr int kMostOffset = 5;
constexpr int kLeastRadius = 4;
constexpr int kMostRadius = 9;

using EdgeMap = std::array<float, Patch::kSize * Patch::kSize>;

Point direction_at(int index) {
  const double angle = index * std::numbers::pi / kDirections;
  return {std::cos(angle), std::sin(angle)};
}

// How clearly an edge faces each direction at each pixel, from 0 to 1. A strong one counts little more than a weak one.
std::vector<EdgeMap> edge_maps_of(const Patch& patch) {
  constexpr float kHalfClear = 0.08F;
  EdgeMap across{};
  EdgeMap down{};
  for (int at = Patch::kSize; at < std::ssize(across) - Patch::kSize; ++at) {
    for (int channel = 0; channel < Image::kChannels; ++channel) {
      const float x = patch.pixels[at + 1][channel] - patch.pixels[at - 1][channel];
      const float y = patch.pixels[at + Patch::kSize][channel] - patch.pixels[at - Patch::kSize][channel];
      if (x * x + y * y <= across[at] * across[at] + down[at] * down[at]) continue;
      across[at] = x;
      down[at] = y;
    }
  }
  std::vector<EdgeMap> maps(kDirections);
  for (int index = 0; index < kDirections; ++index) {
    const auto x = static_cast<float>(direction_at(index).x);
    const auto y = static_cast<float>(direction_at(index).y);
    for (std::size_t at = 0; at < across.size(); ++at) {
      const float facing = std::abs(across[at] * x + down[at] * y) - 1.5F * std::abs(down[at] * x - across[at] * y);
      maps[index][at] = std::max(facing, 0.0F) / (std::abs(facing) + kHalfClear);
    }
  }
  return maps;
}

}  // namespace

std::optional<FoundDisc> find_disc(const Image& image, const Projection& place, Point point) {
  constexpr double kPixel = kSearchedSide / Patch::kSize;
  const auto maps = edge_maps_of(patch_at(image, place, point - Point{kPixel, kPixel} * 0.5, kSearchedSide, 0));
  std::optional<FoundDisc> best;
  float most = kLeastRoundness * 2 * kDirections;
  for (int halves = 2 * kLeastRadius; halves <= 2 * kMostRadius; ++halves) {
    std::array<int, kDirections> spokes{};
    for (int index = 0; index < kDirections; ++index) {
      const Point spoke = direction_at(index) * (halves / 2.0);
      spokes[index] = static_cast<int>(std::lrint(spoke.y) * Patch::kSize + std::lrint(spoke.x));
    }
    for (int y = -kMostOffset; y <= kMostOffset; ++y) {
      for (int x = -kMostOffset; x <= kMostOffset; ++x) {
        const int centre = (kMiddlePixel + y) * Patch::kSize + kMiddlePixel + x;
        float roundness = 0;
        for (int index = 0; index < kDirections; ++index) {
          roundness += maps[index][centre + spokes[index]] + maps[index][centre - spokes[index]];
        }
        if (roundness <= most) continue;
        most = roundness;
        best = {point + Point{x * kPixel, y * kPixel}, halves * kPixel / 2, roundness / (2.0 * kDirections)};
      }
    }
  }
  return best;
}

}  // namespace chuhe
