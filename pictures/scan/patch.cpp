#include "pictures/scan/patch.hpp"

#include <algorithm>

namespace chuhe {
namespace {

// Past the picture's edge, its last pixel goes on.
void add_colour_at(const Image& image, Point point, float weight, Patch::Pixel& sum) {
  const double x = point.x > 0 ? std::min(point.x, image.width - 1.001) : 0;
  const double y = point.y > 0 ? std::min(point.y, image.height - 1.001) : 0;
  const int left = static_cast<int>(x);
  const int top = static_cast<int>(y);
  const auto across = static_cast<float>(x - left);
  const auto down = static_cast<float>(y - top);
  const std::uint8_t* upper = image.at(left, top);
  const std::uint8_t* lower = upper + Image::kChannels * image.width;
  for (int channel = 0; channel < Image::kChannels; ++channel) {
    const float above = upper[channel] + across * (upper[channel + Image::kChannels] - upper[channel]);
    const float below = lower[channel] + across * (lower[channel + Image::kChannels] - lower[channel]);
    sum[channel] += weight * (above + down * (below - above));
  }
}

}  // namespace

Patch patch_at(const Image& image, const Projection& place, Point centre, double side, double turn) {
  // Within one step, the slant is too small to matter.
  const Point across = Point{std::cos(turn), std::sin(turn)} * (side / 2);
  const Point width = place(centre + across) - place(centre - across);
  const Point height = place(centre + across.aside()) - place(centre - across.aside());
  const double pixels_in_one = width.length() / Patch::kSize;
  const int fineness = pixels_in_one < 1.3 ? 1 : pixels_in_one < 3 ? 2 : 3;
  const int samples = fineness * Patch::kSize;
  const Point right = width * (1.0 / samples);
  const Point down = height * (1.0 / samples);
  const Point first = place(centre) - (right + down) * ((samples - 1) / 2.0);
  const auto weight = static_cast<float>(1.0 / (255 * fineness * fineness));
  Patch patch;
  for (int row = 0; row < samples; ++row) {
    for (int column = 0; column < samples; ++column) {
      add_colour_at(image, first + right * column + down * row, weight,
                    patch.pixels[row / fineness * Patch::kSize + column / fineness]);
    }
  }
  return patch;
}

}  // namespace chuhe
