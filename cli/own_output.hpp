#pragma once

// People keep what chuhe wrote about a folder in that folder, where it must not be read as games.

#include <cstdint>
#include <string>

namespace chuhe {

enum class OwnOutput : std::uint8_t { none, page, csv, table };

// By the start of a file. JSON Lines and PGN are games like any others.
OwnOutput own_output_in(const std::string& path);

}  // namespace chuhe
