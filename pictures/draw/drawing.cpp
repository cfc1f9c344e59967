#include "pictures/draw/drawing.hpp"

namespace chuhe {

Outline Shape::outline() const {
  if (const auto* disc = std::get_if<Disc>(&form)) return ring_outline(disc->radius, disc->hole);
  if (const auto* glyph = std::get_if<Glyph>(&form)) return glyph->outline();
  return std::get<Outline>(form);
}

void Drawing::add(const Drawing& other, Point corner, double scale) {
  for (const Shape& shape : other.shapes) {
    add({shape.form, shape.ink, corner + shape.origin * scale, shape.scale * scale});
  }
}

void Drawing::fill(Ink ink) {
  Outline whole;
  add_polygon(whole, {{0, 0}, {width, 0}, {width, height}, {0, height}});
  add({whole, ink});
}

std::u32string Drawing::missing_characters() const {
  std::u32string missing;
  for (const Shape& shape : shapes) {
    const auto* glyph = std::get_if<Glyph>(&shape.form);
    if (glyph == nullptr || glyph->is_carried()) continue;
    if (missing.find(glyph->character) == std::u32string::npos) missing += glyph->character;
  }
  return missing;
}

}  // namespace chuhe
