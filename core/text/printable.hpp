#pragma once

#include <string>
#include <string_view>

namespace chuhe {

// A user's text with its control codes replaced, so that it cannot steer a terminal.
std::string printable(std::string_view text);
std::string printable_lines(std::string_view text);  // the same, but line ends stay

}  // namespace chuhe
