#include "pictures/draw/raster.hpp"

#include <stb/stb_truetype.h>

#include <algorithm>

namespace chuhe {
namespace {

// How much of each pixel of a box a shape covers, from 0 to 255.
struct Coverage {
  int left;
  int top;
  int width;
  int height;
  std::vector<unsigned char> levels{};
};

Coverage box_round(const Outline& outline) {
  Point least = outline[0].to;
  Point most = least;
  for (const PathStep& step : outline) {
    for (const Point point : {step.to, step.kind == PathStep::Kind::curve ? step.control : step.to}) {
      least = {std::min(least.x, point.x), std::min(least.y, point.y)};
      most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
  }
  const int left = static_cast<int>(std::floor(least.x)) - 1;
  const int top = static_cast<int>(std::floor(least.y)) - 1;
  return {left, top, static_cast<int>(most.x - left) + 2, static_cast<int>(most.y - top) + 2};
}

// The outline is in pixels.
Coverage coverage_of(const Outline& outline) {
  Coverage box = box_round(outline);
  // stb takes whole numbers of 16 bits.
  const int fineness = INT16_MAX / std::max(box.width, box.height);
  const auto fine = [fineness](double offset) { return static_cast<std::int16_t>(std::lround(offset * fineness)); };
  std::vector<stbtt_vertex> vertices;
  for (const PathStep& step : outline) {
    stbtt_vertex vertex{.x = fine(step.to.x - box.left), .y = fine(step.to.y - box.top)};
    vertex.type = step.kind == PathStep::Kind::start ? STBTT_vmove : STBTT_vline;
    if (step.kind == PathStep::Kind::curve) {
      vertex.type = STBTT_vcurve;
      vertex.cx = fine(step.control.x - box.left);
      vertex.cy = fine(step.control.y - box.top);
    }
    vertices.push_back(vertex);
  }
  box.levels.resize(static_cast<std::size_t>(box.width) * box.height);
  stbtt__bitmap bitmap{box.width, box.height, box.width, box.levels.data()};
  const float scale = 1.0F / static_cast<float>(fineness);
  constexpr float kFlatness = 0.04F;
  stbtt_Rasterize(&bitmap, kFlatness, vertices.data(), static_cast<int>(vertices.size()), scale, scale, 0, 0, 0, 0, 0,
                  nullptr);
  return box;
}

void blend(Image& image, const Coverage& box, Ink ink) {
  constexpr int kWhole = 255 * 100;
  const int colour[]{ink.channel(0), ink.channel(1), ink.channel(2)};
  const int right = std::min(box.left + box.width, image.width);
  for (int y = std::max(box.top, 0); y < std::min(box.top + box.height, image.height); ++y) {
    const unsigned char* levels = &box.levels[static_cast<std::size_t>(y - box.top) * box.width];
    for (int x = std::max(box.left, 0); x < right; ++x) {
      const int share = levels[x - box.left] * ink.opacity;
      if (share == 0) continue;
      std::uint8_t* pixel = image.at(x, y);
      for (int channel = 0; channel < Image::kChannels; ++channel) {
        pixel[channel] = (pixel[channel] * (kWhole - share) + colour[channel] * share + kWhole / 2) / kWhole;
      }
    }
  }
}

}  // namespace

Image rasterise(const Drawing& drawing, int width) {
  const double zoom = width / drawing.width;
  Image image(width, static_cast<int>(drawing.height * zoom));
  for (const Shape& shape : drawing.shapes) {
    Outline outline = shape.outline();
    for (PathStep& step : outline) {
      for (Point* point : {&step.to, &step.control}) *point = (shape.origin + *point * shape.scale) * zoom;
    }
    if (!outline.empty()) blend(image, coverage_of(outline), shape.ink);
  }
  return image;
}

}  // namespace chuhe
