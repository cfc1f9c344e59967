#include "pictures/draw/outline.hpp"

#include <numbers>

namespace chuhe {
namespace {

void add_circle(Outline& outline, double radius, int direction) {
  constexpr int kArcs = 16;
  const double arc = direction * 2 * std::numbers::pi / kArcs;
  const auto towards = [](double angle) { return Point{std::cos(angle), std::sin(angle)}; };
  outline.push_back({PathStep::Kind::start, {radius, 0}});
  for (int count = 1; count <= kArcs; ++count) {
    outline.push_back({PathStep::Kind::curve, towards(count * arc) * radius,
                       towards((count - 0.5) * arc) * (radius / std::cos(arc / 2))});
  }
}

}  // namespace

void add_polygon(Outline& outline, std::initializer_list<Point> corners) {
  for (const Point& corner : corners) {
    outline.push_back({&corner == corners.begin() ? PathStep::Kind::start : PathStep::Kind::line, corner});
  }
}

void add_line(Outline& outline, Point from, Point to, double width) {
  const Point along = (to - from).unit() * (width / 2);
  const Point aside = along.aside();
  add_polygon(outline, {from - along - aside, to + along - aside, to + along + aside, from - along + aside});
}

Outline ring_outline(double radius, double hole) {
  Outline outline;
  add_circle(outline, radius, 1);
  if (hole > 0) add_circle(outline, hole, -1);
  return outline;
}

}  // namespace chuhe
