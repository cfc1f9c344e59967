#include "pictures/files/gif.hpp"

#include <algorithm>

#include "core/bytes.hpp"

namespace chuhe {
namespace {

constexpr std::uint8_t kUnchanged = 255;  // the transparent colour

// GIF's LZW, for pixels of 8 bits.
std::string lzw_codes(std::span<const std::uint8_t> pixels) {
  constexpr unsigned kClear = 256;
  constexpr unsigned kEnd = 257;
  constexpr unsigned kLastCode = 4095;
  constexpr unsigned kFirstWidth = 9;
  std::string bytes;
  std::uint32_t pending = 0;
  unsigned pending_bits = 0;
  unsigned width = kFirstWidth;
  const auto put = [&](unsigned code) {
    pending |= code << pending_bits;
    for (pending_bits += width; pending_bits >= 8; pending_bits -= 8, pending >>= 8U) {
      bytes += static_cast<char>(pending);
    }
  };

  std::vector<std::uint16_t> longer((kLastCode + 1) * 256);  // a string's code, by its start's code and its last pixel
  unsigned newest = kEnd;
  unsigned code = pixels[0];
  put(kClear);
  for (const std::uint8_t pixel : pixels.subspan(1)) {
    std::uint16_t& known = longer[code * 256 + pixel];
    if (known != 0) {
      code = known;
      continue;
    }
    put(code);
    code = pixel;
    known = ++newest;
    if (newest == 1U << width) ++width;
    if (newest < kLastCode) continue;
    put(kClear);
    std::fill(longer.begin(), longer.end(), 0);
    newest = kEnd;
    width = kFirstWidth;
  }
  put(code);
  if (newest + 1 == 1U << width) ++width;  // a reader makes an entry for the last code too
  put(kEnd);
  return pending_bits > 0 ? bytes + static_cast<char>(pending) : bytes;
}

void put_blocks(std::string& file, std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size(); at += 255) {
    const std::string_view block = bytes.substr(at, 255);
    file.append(1, static_cast<char>(block.size())).append(block);
  }
  file += '\0';
}

}  // namespace

GifWriter::GifWriter(std::span<const Image> samples)
    : palette_(samples, kUnchanged), shown_(samples[0].pixels(), kUnchanged), file_("GIF89a") {
  put_number(file_, samples[0].width, 2);
  put_number(file_, samples[0].height, 2);
  put_number(file_, 0xF7, 3);  // one table of 256 colours
  std::vector<std::uint32_t> colours = palette_.colours();
  colours.resize(256);
  for (const std::uint32_t colour : colours) {
    for (const unsigned shift : {16U, 8U, 0U}) put_number(file_, colour >> shift, 1);
  }
  file_ += "!\xFF\x0BNETSCAPE2.0\x03\x01";
  put_number(file_, 0, 3);  // for ever
}

void GifWriter::add_frame(const Image& image, int milliseconds) {
  const std::vector<std::uint8_t> wanted = palette_.numbers_of(image);
  int left = image.width - 1;
  int top = image.height - 1;
  int right = 0;
  int bottom = 0;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (wanted[y * image.width + x] == shown_[y * image.width + x]) continue;
      left = std::min(left, x);
      right = std::max(right, x);
      top = std::min(top, y);
      bottom = y;
    }
  }
  right = std::max(left, right);  // even a frame that changes nothing has a pixel
  bottom = std::max(top, bottom);
  std::vector<std::uint8_t> changes;
  for (int y = top; y <= bottom; ++y) {
    for (int at = y * image.width + left; at <= y * image.width + right; ++at) {
      changes.push_back(wanted[at] == shown_[at] ? kUnchanged : wanted[at]);
    }
  }
  shown_ = wanted;

  file_ += "!\xF9\x04\x05";  // the frame stays, and has a transparent colour
  put_number(file_, milliseconds / 10, 2);
  put_number(file_, kUnchanged, 2);
  file_ += ',';
  for (const int number : {left, top, right - left + 1, bottom - top + 1}) put_number(file_, number, 2);
  put_number(file_, 8U << 8U, 2);  // no table of its own, and 8 bits a pixel
  put_blocks(file_, lzw_codes(changes));
}

}  // namespace chuhe
