#pragma once

#include <span>
#include <unordered_map>

#include "pictures/image.hpp"

namespace chuhe {

// A few colours that can stand for all those of some drawings.
class Palette {
 public:
  Palette(std::span<const Image> samples, std::size_t most);

  const std::vector<std::uint32_t>& colours() const { return colours_; }  // as 0xRRGGBB
  // The number of the nearest colour, for each pixel.
  std::vector<std::uint8_t> numbers_of(const Image& image);

 private:
  std::size_t nearest(std::uint32_t colour) const;

  std::vector<std::uint32_t> colours_;
  std::unordered_map<std::uint32_t, std::uint8_t> known_;
};

}  // namespace chuhe
