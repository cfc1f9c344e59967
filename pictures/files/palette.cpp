#include "pictures/files/palette.hpp"

#include <algorithm>

namespace chuhe {
namespace {

std::uint32_t packed_colour(const std::uint8_t* pixel) { return pixel[0] << 16U | pixel[1] << 8U | pixel[2]; }

int squared_difference(std::uint32_t a, std::uint32_t b) {
  int sum = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const int difference = static_cast<int>(a >> shift & 0xFF) - static_cast<int>(b >> shift & 0xFF);
    sum += difference * difference;
  }
  return sum;
}

}  // namespace

// The commonest come first, so flat areas are exact; the blends at edges need only be near.
Palette::Palette(std::span<const Image> samples, std::size_t most) {
  constexpr int kNearEnough = 12 * 12;
  std::unordered_map<std::uint32_t, int> counts;
  for (const Image& image : samples) {
    for (std::size_t at = 0; at < image.bytes.size(); at += Image::kChannels) ++counts[packed_colour(&image.bytes[at])];
  }
  std::vector<std::pair<int, std::uint32_t>> by_count;
  for (const auto& [colour, count] : counts) by_count.emplace_back(-count, colour);
  std::sort(by_count.begin(), by_count.end());
  for (const auto& [count, colour] : by_count) {
    if (colours_.size() == most) break;
    if (colours_.empty() || squared_difference(colour, colours_[nearest(colour)]) > kNearEnough) {
      colours_.push_back(colour);
    }
  }
}

std::size_t Palette::nearest(std::uint32_t colour) const {
  const auto is_nearer = [colour](std::uint32_t a, std::uint32_t b) {
    return squared_difference(a, colour) < squared_difference(b, colour);
  };
  return std::min_element(colours_.begin(), colours_.end(), is_nearer) - colours_.begin();
}

std::vector<std::uint8_t> Palette::numbers_of(const Image& image) {
  std::vector<std::uint8_t> numbers(image.pixels());
  std::uint32_t last = UINT32_MAX;
  std::uint8_t number = 0;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    if (const std::uint32_t colour = packed_colour(&image.bytes[Image::kChannels * index]); colour != last) {
      const auto [entry, is_new] = known_.try_emplace(colour);
      if (is_new) entry->second = nearest(colour);
      number = entry->second;
      last = colour;
    }
    numbers[index] = number;
  }
  return numbers;
}

}  // namespace chuhe
