#pragma once

#include <string>

#include "pictures/image.hpp"

namespace chuhe {

std::string to_png(const Image& image);

}  // namespace chuhe
