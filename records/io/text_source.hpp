#pragma once

#include "platform/byte_source.hpp"
#include "records/io/encoding.hpp"

namespace chuhe {

// Bytes that are known to be UTF-8.
struct Utf8Source {
  std::unique_ptr<ByteSource> text;
};

// The text of a file, whatever its encoding. A file that is not text gives a fault.
Utf8Source decoded_source(std::unique_ptr<ByteSource> bytes,
                          std::shared_ptr<TextDecoder> decoder = std::make_shared<TextDecoder>());

}  // namespace chuhe
