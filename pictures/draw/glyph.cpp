#include "pictures/draw/glyph.hpp"

#include <stb/stb_truetype.h>

#include <span>

#include "embedded/board_font.hpp"
#include "embedded/text_font.hpp"

namespace chuhe {
namespace {

struct CarriedFont {
  explicit CarriedFont(std::string_view file) {
    stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(file.data()), 0);
    scale = stbtt_ScaleForMappingEmToPixels(&info, Glyph::kSize);
  }

  Point place(int x, int y) const { return {std::round(x * scale), std::round(-y * scale)}; }

  stbtt_fontinfo info{};
  double scale;
};

const CarriedFont& font_of(Typeface face) {
  static const CarriedFont kBoard(embedded::board_font());
  static const CarriedFont kText(embedded::text_font());
  return face == Typeface::board ? kBoard : kText;
}

}  // namespace

bool Glyph::is_carried() const { return stbtt_FindGlyphIndex(&font_of(face).info, static_cast<int>(character)) != 0; }

double Glyph::advance() const {
  if (!is_carried()) return kSize;
  int width = 0;
  stbtt_GetCodepointHMetrics(&font_of(face).info, static_cast<int>(character), &width, nullptr);
  return width * font_of(face).scale;
}

Outline Glyph::outline() const {
  const CarriedFont& font = font_of(face);
  stbtt_vertex* vertices = nullptr;
  const std::size_t count = stbtt_GetCodepointShape(&font.info, static_cast<int>(character), &vertices);
  Outline steps;
  for (const stbtt_vertex& vertex : std::span(vertices, count)) {
    const Point to = font.place(vertex.x, vertex.y);
    if (vertex.type == STBTT_vcurve) {
      steps.push_back({PathStep::Kind::curve, to, font.place(vertex.cx, vertex.cy)});
    } else {
      steps.push_back({vertex.type == STBTT_vmove ? PathStep::Kind::start : PathStep::Kind::line, to});
    }
  }
  stbtt_FreeShape(&font.info, vertices);
  return steps;
}

Point Glyph::centre() const {
  int left = 0;
  int bottom = 0;
  int right = 0;
  int top = 0;
  stbtt_GetCodepointBox(&font_of(face).info, static_cast<int>(character), &left, &bottom, &right, &top);
  return font_of(face).place(left + right, bottom + top) * 0.5;
}

}  // namespace chuhe
