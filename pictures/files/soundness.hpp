#pragma once

// stb decodes what it can of a damaged file, and takes its tables on trust. So a file's frame is checked first.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chuhe {

struct PictureSize {
  std::uint64_t width;
  std::uint64_t height;
  unsigned bytes_per_pixel = 4;  // as it is decoded, and at most that in the file

  std::uint64_t pixels() const { return width * height; }
};

// From the header alone.
std::optional<PictureSize> size_of_png(std::string_view file);
// Whether it is whole, its checksums hold, and it unpacks to no more than its size can need.
bool is_sound_png(std::string_view file, PictureSize size);

struct JpegFrame {
  PictureSize size;
  // The file with spare bytes after each scan. They change the picture only if a scan's own bytes run out too soon.
  std::string padded;
};

// Empty unless its segments, tables and restart markers are all there. JPEG has no checksum, so a few wrong bytes of
// its pixels may pass.
std::optional<JpegFrame> frame_of_sound_jpeg(std::string_view file);

}  // namespace chuhe
