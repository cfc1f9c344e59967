#include "pictures/draw/lettering.hpp"

#include "core/text/unicode.hpp"

namespace chuhe {

double width_of_text(std::u32string_view text, double size) {
  double width = 0;
  for (const char32_t character : text) width += Glyph{Typeface::text, character}.advance();
  return width * size / Glyph::kSize;
}

std::vector<std::u32string> wrapped_text(std::string_view text, double size, double width) {
  std::vector<std::u32string> lines;
  for (char32_t character : to_utf32(trim(text))) {
    if (character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0xFFFE || character == 0xFFFF) {
      character = ' ';
    }
    if (lines.empty()) lines.emplace_back();
    std::u32string& line = lines.back();
    line += character;
    if (line.size() == 1 || width_of_text(line, size) <= width) continue;
    const std::size_t space = line.rfind(' ');
    const bool has_space = space != std::u32string::npos && space > line.size() / 2;
    // No line starts with a closing mark, or ends with an opening one.
    const bool clings = line.size() > 2 && (std::u32string_view(U"，。、：；！？）》”").find(character) != line.npos ||
                                            std::u32string_view(U"（《“").find(line[line.size() - 2]) != line.npos);
    const std::size_t end = has_space ? space : line.size() - (clings ? 2 : 1);
    std::u32string rest = line.substr(has_space ? end + 1 : end);
    line.resize(end);
    lines.push_back(std::move(rest));
  }
  return lines;
}

std::vector<std::u32string> balanced_text(std::string_view text, double size, double width) {
  const std::size_t count = wrapped_text(text, size, width).size();
  while (count > 1 && wrapped_text(text, size, width - size).size() == count) width -= size;
  return wrapped_text(text, size, width);
}

std::u32string shortened_text(std::string_view text, double size, double width) {
  const auto lines = wrapped_text(text, size, width - size);
  return lines.empty() ? U"" : lines[0] + (lines.size() > 1 ? U"…" : U"");
}

void add_text(Drawing& drawing, std::u32string_view text, Point start, double size, Ink ink) {
  for (const char32_t character : text) {
    const Glyph glyph{Typeface::text, character};
    if (character != ' ' && character != U'\u00A0') drawing.add({glyph, ink, start, size / Glyph::kSize});
    start.x += glyph.advance() * size / Glyph::kSize;
  }
}

void add_centred_text(Drawing& drawing, std::u32string_view text, Point middle, double size, Ink ink) {
  add_text(drawing, text, middle - Point{width_of_text(text, size) / 2, 0}, size, ink);
}

}  // namespace chuhe
