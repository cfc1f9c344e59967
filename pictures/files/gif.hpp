#pragma once

#include <string>

#include "pictures/files/palette.hpp"

namespace chuhe {

// An animation that repeats. Of each frame, only what differs from the one before is stored.
class GifWriter {
 public:
  // The samples have the frames' size, and between them the frames' colours.
  explicit GifWriter(std::span<const Image> samples);

  void add_frame(const Image& image, int milliseconds);
  std::string finish() && { return std::move(file_) + ';'; }

 private:
  Palette palette_;
  std::vector<std::uint8_t> shown_;
  std::string file_;
};

}  // namespace chuhe
