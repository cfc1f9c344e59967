#pragma once

#include <string>

#include "eval/network/network.hpp"
#include "platform/path.hpp"

namespace chuhe {

// As with books, "builtin" is the one inside the program, and a file of that name is "./builtin".
Result<Network> read_network_file(const Path& path);

}  // namespace chuhe
