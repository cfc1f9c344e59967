#pragma once

// Looks at each point of a grid, in the way that suits this picture's pieces.

#include "pictures/scan/board_reading.hpp"
#include "pictures/scan/grids.hpp"

namespace chuhe {

// In how many of the two palaces a general may be seen. It costs a small part of a whole survey.
int palaces_with_general(const Image& image, const FoundGrid& grid);

BoardReading survey_board(const Image& image, const FoundGrid& grid);

}  // namespace chuhe
