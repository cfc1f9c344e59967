#pragma once

// A picture as filled shapes, from which every format is written.

#include <string>
#include <variant>

#include "pictures/draw/glyph.hpp"

namespace chuhe {

struct Ink {
  std::uint32_t rgb;
  int opacity = 100;  // per cent

  int channel(int index) const { return static_cast<int>(rgb >> (16 - 8 * index) & 0xFF); }
};

inline constexpr Ink kBlackInk{0x000000};
inline constexpr Ink kWhiteInk{0xFFFFFF};

struct Disc {
  double radius;
  double hole = 0;
};

struct Shape {
  std::variant<Outline, Disc, Glyph> form;
  Ink ink;
  Point origin{};
  double scale = 1;

  // Before `scale` and `origin` are applied.
  Outline outline() const;
};

struct Drawing {
  double width;
  double height;
  std::string description{};    // for those who cannot see it
  std::vector<Shape> shapes{};  // the last is on top

  void add(Shape shape) { shapes.push_back(std::move(shape)); }
  void add(const Drawing& other, Point corner, double scale);
  void fill(Ink ink);
  // Those of its text that the program's fonts lack, each once.
  std::u32string missing_characters() const;
};

}  // namespace chuhe
