#pragma once

#include <string_view>

namespace chuhe {

// Whether text is nothing but DhtmlXQ's moves, of four digits each.
bool is_digit_moves(std::string_view text);

}  // namespace chuhe
