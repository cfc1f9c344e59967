#pragma once

// Lines of text in a drawing.

#include "pictures/draw/drawing.hpp"

namespace chuhe {

double width_of_text(std::u32string_view text, double size);
// Breaks at a space where there is one, but not at a no-break space. Control codes count as spaces.
std::vector<std::u32string> wrapped_text(std::string_view text, double size, double width);
// As many lines, but of about one length.
std::vector<std::u32string> balanced_text(std::string_view text, double size, double width);
// The first line, with "…" if there is more.
std::u32string shortened_text(std::string_view text, double size, double width);

// Both places are on the baseline.
void add_text(Drawing& drawing, std::u32string_view text, Point start, double size, Ink ink);
void add_centred_text(Drawing& drawing, std::u32string_view text, Point middle, double size, Ink ink);

}  // namespace chuhe
