#pragma once

#include <span>

#include "pictures/draw/drawing.hpp"

namespace chuhe {

// A page for each drawing, whose units are points.
std::string to_pdf(std::span<const Drawing> pages);

}  // namespace chuhe
