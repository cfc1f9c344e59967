#pragma once

#include <string>

#include "eval/network/network.hpp"

namespace chuhe {

Result<Network> read_network_file(const std::string& path);

}  // namespace chuhe
