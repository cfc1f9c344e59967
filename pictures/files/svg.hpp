#pragma once

#include <span>

#include "pictures/draw/drawing.hpp"

namespace chuhe {

// One <svg> element, which serves as a file or inside a page. `width` is in pixels.
std::string to_svg(const Drawing& drawing, int width);

// A web page that prints each drawing, measured in points, on a sheet of its own.
std::string to_html(std::span<const Drawing> pages);

}  // namespace chuhe
