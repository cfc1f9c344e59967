#include "pictures/files/svg.hpp"

#include <fmt/core.h>

#include <set>

#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

std::string markup_text(std::string_view text) {
  std::string markup;
  for (const char byte : text) markup += byte == '&' ? "&amp;" : byte == '<' ? "&lt;" : std::string(1, byte);
  return markup;
}

std::string path_data(const Outline& outline) {
  std::string data;
  for (const PathStep& step : outline) {
    if (step.kind == PathStep::Kind::curve) {
      data += fmt::format("Q{:.5g} {:.5g} ", step.control.x + 0.0, step.control.y + 0.0);
    } else {
      data += step.kind == PathStep::Kind::start ? 'M' : 'L';
    }
    data += fmt::format("{:.5g} {:.5g}", step.to.x + 0.0, step.to.y + 0.0);  // the sum drops the sign of -0
  }
  return data;
}

// The same in every picture, so several can stand in one page.
std::string id_of(Glyph glyph) {
  return fmt::format("chuhe-{}-{:x}", static_cast<int>(glyph.face), static_cast<std::uint32_t>(glyph.character));
}

class SvgWriter {
 public:
  std::string elements(const Drawing& drawing) {
    std::string text = fmt::format("<desc>{}</desc>\n", markup_text(drawing.description));
    for (const Shape& shape : drawing.shapes) text += element(shape);
    return text;
  }

  // Of the glyphs that have been used.
  std::string definitions() const {
    std::string text;
    for (const Glyph glyph : glyphs_) {
      text += fmt::format("<path id=\"{}\" d=\"{}\"/>\n", id_of(glyph), path_data(glyph.outline()));
    }
    return "<defs>\n" + text + "</defs>\n";
  }

 private:
  std::string element(const Shape& shape) {
    const std::string colour = fmt::format("\"#{:06x}\"", shape.ink.rgb);
    std::string place = fmt::format("transform=\"translate({:.5g} {:.5g})", shape.origin.x, shape.origin.y);
    place += shape.scale == 1 ? "\"" : fmt::format(" scale({:.5g})\"", shape.scale);
    if (shape.ink.opacity != 100) place += fmt::format(" opacity=\"{}\"", shape.ink.opacity / 100.0);

    if (const auto* disc = std::get_if<Disc>(&shape.form)) {
      if (disc->hole == 0) return fmt::format("<circle r=\"{}\" fill={} {}/>\n", disc->radius, colour, place);
      return fmt::format("<circle r=\"{}\" fill=\"none\" stroke={} stroke-width=\"{}\" {}/>\n",
                         (disc->radius + disc->hole) / 2, colour, disc->radius - disc->hole, place);
    }
    const auto* glyph = std::get_if<Glyph>(&shape.form);
    if (glyph == nullptr) {
      return fmt::format("<path d=\"{}\" fill={} {}/>\n", path_data(shape.outline()), colour, place);
    }
    if (!glyph->is_carried()) {
      return fmt::format("<text font-family=\"sans-serif\" font-size=\"{}\" fill={} {}>{}</text>\n", Glyph::kSize,
                         colour, place, markup_text(to_utf8({&glyph->character, 1})));
    }
    glyphs_.insert(*glyph);
    return fmt::format("<use xlink:href=\"#{}\" fill={} {}/>\n", id_of(*glyph), colour, place);
  }

  std::set<Glyph> glyphs_;
};

}  // namespace

std::string to_svg(const Drawing& drawing, int width) {
  SvgWriter writer;
  const std::string elements = writer.elements(drawing);
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\" "
      "width=\"{}\" height=\"{:.0f}\" viewBox=\"0 0 {} {}\">\n{}{}</svg>\n",
      width, width * drawing.height / drawing.width, drawing.width, drawing.height, writer.definitions(), elements);
}

std::string to_html(std::span<const Drawing> pages) {
  SvgWriter writer;
  std::string sheets;
  for (const Drawing& page : pages) {
    sheets += fmt::format("<svg class=\"sheet\" viewBox=\"0 0 {} {}\">\n{}</svg>\n", page.width, page.height,
                          writer.elements(page));
  }
  return fmt::format(
      "<!doctype html>\n<meta charset=\"utf-8\">\n<title>{}</title>\n<style>\n@page {{ size: A4; margin: 0 }}\n"
      "body {{ margin: 0; background: #fff }}\n"
      ".sheet {{ display: block; margin: auto; width: 209mm; max-width: 100%; break-inside: avoid }}\n</style>\n"
      "<svg width=\"0\" height=\"0\" style=\"position: absolute\">\n{}</svg>\n{}",
      markup_text(pages.empty() || pages[0].description.empty() ? "chuhe" : pages[0].description), writer.definitions(),
      sheets);
}

}  // namespace chuhe
