#pragma once

// The two fonts that the program carries, so that a picture is the same on every machine.

#include <cstdint>

#include "pictures/draw/outline.hpp"

namespace chuhe {

// The board's has only what a board needs, with pictures of the pieces in place of their FEN capitals.
enum class Typeface : std::uint8_t { board, text };

// It stands on the origin, and is measured in thousandths of the font's size.
struct Glyph {
  static constexpr double kSize = 1000;

  Typeface face;
  char32_t character;

  // One that is not is drawn as a box, except in SVG, where the viewer's fonts may have it.
  bool is_carried() const;
  double advance() const;
  Outline outline() const;
  // Of the box round its ink.
  Point centre() const;

  auto operator<=>(const Glyph&) const = default;  // NOLINT(modernize-use-nullptr)
};

}  // namespace chuhe
