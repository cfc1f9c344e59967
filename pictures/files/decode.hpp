#pragma once

#include <string_view>

#include "core/result.hpp"
#include "pictures/image.hpp"

namespace chuhe {

// A phone's "50 megapixels" fit. A PNG of 16 bits takes twice the memory, so it may have half as many.
inline constexpr std::uint64_t kMostPicturePixels = 52'000'000;
inline constexpr std::size_t kMostPictureBytes = std::size_t{64} << 20U;

inline constexpr std::size_t kBytesToRecognisePicture = 12;
// Of any common format, be it one that can be decoded or not.
bool starts_like_picture(std::string_view start);

// A PNG or a JPEG. What is transparent becomes white.
Result<Image> decode_picture(std::string_view file);

}  // namespace chuhe
