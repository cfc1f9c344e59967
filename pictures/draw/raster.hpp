#pragma once

#include "pictures/draw/drawing.hpp"
#include "pictures/image.hpp"

namespace chuhe {

// On white, `width` pixels wide.
Image rasterise(const Drawing& drawing, int width);

}  // namespace chuhe
