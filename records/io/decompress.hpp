#pragma once

#include "platform/byte_source.hpp"

namespace chuhe {

// By its first bytes: gzip, zstd, xz or bzip2.
bool is_compressed(std::string_view start);
// What such a file holds. If it is damaged, all that comes before the damage is given, and then a fault.
std::unique_ptr<ByteSource> decompressed(std::unique_ptr<PeekableSource> source);

}  // namespace chuhe
