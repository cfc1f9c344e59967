#pragma once

#include <fmt/format.h>

#include <fstream>
#include <string>

#include "core/bytes.hpp"

namespace chuhe {

// Changes when the file's content does, and is the same for a copy. A file that cannot be read is like an empty one.
inline std::string fingerprint_of_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::uint64_t size = 0;
  std::uint32_t sum = kFirstChecksum;
  for (std::string piece(1 << 16, '\0'); file; size += file.gcount()) {
    file.read(piece.data(), std::ssize(piece));
    sum = checksum(std::string_view(piece).substr(0, file.gcount()), sum);
  }
  return fmt::format("{}-{:08x}", size, sum);
}

}  // namespace chuhe
