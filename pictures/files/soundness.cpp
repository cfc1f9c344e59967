#include "pictures/files/soundness.hpp"

#include <zlib.h>

#include <algorithm>
#include <bitset>
#include <vector>

namespace chuhe {
namespace {

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (const char byte : bytes) value = value << 8U | static_cast<unsigned char>(byte);
  return value;
}

bool unpacks_within(std::string& packed, std::uint64_t limit) {
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()), .avail_in = static_cast<uInt>(packed.size())};
  std::vector<Bytef> scratch(1U << 16U);
  int status = inflateInit(&stream);
  while (status == Z_OK && stream.total_out <= limit) {
    stream.next_out = scratch.data();
    stream.avail_out = scratch.size();
    status = inflate(&stream, Z_NO_FLUSH);
  }
  inflateEnd(&stream);
  return status == Z_STREAM_END;
}

// The tables of a JPEG so far, by their class and number.
class HuffmanTables {
 public:
  bool add(std::string_view segment) {
    constexpr std::size_t kHeader = 17;
    while (segment.size() >= kHeader) {
      std::size_t codes = 0;
      for (const char count : segment.substr(1, kHeader - 1)) codes += static_cast<unsigned char>(count);
      if (codes > 256 || segment.size() < kHeader + codes) return false;
      defined_.set(big_endian(segment.substr(0, 1)));
      segment.remove_prefix(kHeader + codes);
    }
    return segment.empty();
  }

  bool serve(std::string_view scan_header, bool is_progressive) const {
    const std::size_t components = big_endian(scan_header.substr(0, 1));
    if (scan_header.size() != 4 + 2 * components) return false;
    const bool has_dc = scan_header[1 + 2 * components] == 0;
    const bool needs_dc = !is_progressive || (has_dc && big_endian(scan_header.substr(3 + 2 * components)) < 16);
    const bool needs_ac = !is_progressive || !has_dc;
    for (std::size_t component = 0; component < components; ++component) {
      const std::uint32_t numbers = big_endian(scan_header.substr(2 + 2 * component, 1));
      if ((needs_dc && !defined_[numbers >> 4U]) || (needs_ac && !defined_[16 + (numbers & 15U)])) return false;
    }
    return true;
  }

 private:
  std::bitset<256> defined_;
};

// How many units a scan has, which a restart interval counts.
std::uint64_t units_in_scan(std::string_view frame_header, std::string_view scan_header, PictureSize size) {
  std::uint64_t most_across = 1;
  std::uint64_t most_down = 1;
  std::uint64_t sampling = 0x11;  // a unit of several components covers the same area in each
  for (std::size_t at = 6; at + 3 <= frame_header.size(); at += 3) {
    const std::uint64_t own = big_endian(frame_header.substr(at + 1, 1));
    most_across = std::max(most_across, own >> 4U);
    most_down = std::max(most_down, own & 15U);
    if (scan_header[0] == 1 && scan_header[1] == frame_header[at]) sampling = own;
  }
  const auto blocks = [](std::uint64_t length, std::uint64_t most) { return (length + 8 * most - 1) / (8 * most); };
  return blocks(size.width * (sampling >> 4U), most_across) * blocks(size.height * (sampling & 15U), most_down);
}

bool is_restart_marker(char code) { return (static_cast<unsigned char>(code) & 0xF8U) == 0xD0; }

// stb gives up in silence where one is missing.
bool has_its_restarts(std::string_view coded, std::uint64_t units, std::uint64_t interval) {
  std::uint64_t restarts = 0;
  for (std::size_t at = 1; at < coded.size(); ++at) {
    restarts += coded[at - 1] == '\xFF' && is_restart_marker(coded[at]) ? 1 : 0;
  }
  return interval == 0 || (restarts + 1) * interval >= units;
}

// The place of the next marker's second byte, past any coded pixels; or npos.
std::size_t next_jpeg_marker(std::string_view file, std::size_t at) {
  for (; (at = file.find('\xFF', at)) < file.size() - 1; ++at) {
    const char code = file[at + 1];
    if (code != 0 && code != '\xFF' && !is_restart_marker(code)) return at + 1;
  }
  return std::string_view::npos;
}

}  // namespace

std::optional<PictureSize> size_of_png(std::string_view file) {
  if (file.size() < 25 || file.substr(12, 4) != "IHDR") return std::nullopt;
  return PictureSize{big_endian(file.substr(16, 4)), big_endian(file.substr(20, 4)), file[24] == 16 ? 8U : 4U};
}

bool is_sound_png(std::string_view file, PictureSize size) {
  constexpr std::size_t kChunkFrame = 12;
  std::string packed;
  for (file.remove_prefix(8); file.size() >= kChunkFrame;) {
    const std::size_t length = big_endian(file.substr(0, 4));
    if (length > file.size() - kChunkFrame) return false;
    const std::string_view chunk = file.substr(4, 4 + length);
    const auto checksum = crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size());
    if (checksum != big_endian(file.substr(8 + length, 4))) return false;
    if (chunk.starts_with("IEND")) return unpacks_within(packed, (size.bytes_per_pixel * size.width + 8) * size.height);
    if (chunk.starts_with("IDAT")) packed += chunk.substr(4);
    file.remove_prefix(kChunkFrame + length);
  }
  return false;
}

std::optional<JpegFrame> frame_of_sound_jpeg(std::string_view file) {
  constexpr int kMostScans = 64;          // each goes over all the pixels; a usual file has up to ten
  const std::string padding(32, '\xA7');  // unlike the zeros that stb makes up
  JpegFrame frame{};
  std::string_view frame_header;
  HuffmanTables tables;
  bool is_progressive = false;
  std::uint32_t restart_interval = 0;
  int scans = 0;
  std::size_t copied = 0;
  for (std::size_t at = 2; (at = next_jpeg_marker(file, at)) != std::string_view::npos;) {
    const std::uint32_t marker = big_endian(file.substr(at++, 1));
    if (marker == 0xD9 && scans > 0) {
      frame.padded += file.substr(copied, at - copied);
      return frame;
    }
    const std::size_t length = big_endian(file.substr(at, 2));
    if (marker == 0xD9 || length < 2 || length > file.size() - at) break;
    const std::string_view segment = file.substr(at + 2, length - 2);
    at += length;
    if (marker == 0xC4) {
      if (!tables.add(segment)) break;
    } else if (marker == 0xDD) {
      restart_interval = big_endian(segment.substr(0, 2));
    } else if (marker >= 0xC0 && marker <= 0xCF && marker != 0xCC) {
      if (!frame_header.empty() || segment.size() < 5) break;
      frame_header = segment;
      frame.size = {big_endian(segment.substr(3, 2)), big_endian(segment.substr(1, 2))};
      is_progressive = marker == 0xC2;
    } else if (marker == 0xDA) {
      const std::size_t next = next_jpeg_marker(file, at);
      if (next == std::string_view::npos || frame_header.empty()) break;
      if (++scans > kMostScans || !tables.serve(segment, is_progressive)) break;
      std::string_view coded = file.substr(at, next - at);
      while (coded.ends_with('\xFF')) coded.remove_suffix(1);
      if (!has_its_restarts(coded, units_in_scan(frame_header, segment, frame.size), restart_interval)) break;
      frame.padded.append(file.substr(copied, at - copied)).append(coded).append(padding);
      copied = next - 1;
    }
  }
  return std::nullopt;
}

}  // namespace chuhe
