#include "pictures/files/decode.hpp"

#include <stb/stb_image.h>
#include <zlib.h>

#include <memory>

#include "pictures/files/soundness.hpp"

namespace chuhe {
namespace {

// Empty if it is no picture.
std::string_view picture_format_of(std::string_view start) {
  if (start.starts_with("\x89PNG\r\n\x1A\n")) return "PNG";
  if (start.starts_with("\xFF\xD8\xFF")) return "JPEG";
  if (start.starts_with("GIF87a") || start.starts_with("GIF89a")) return "GIF";
  if (start.size() < kBytesToRecognisePicture) return "";
  if (start.starts_with("RIFF") && start.substr(8, 4) == "WEBP") return "WebP";
  if (start.starts_with("BM") && start.substr(6, 4) == std::string(4, '\0')) return "BMP";
  if (start.substr(4, 8) == "ftypavif") return "AVIF";
  return start.substr(4, 8) == "ftypheic" ? "HEIC" : "";
}

Phrase damaged_picture() { return {"the picture is damaged or cut short", "图片已损坏或不完整"}; }

// Red, green, blue and alpha; null if stb cannot read the file.
struct DecodedPixels {
  explicit DecodedPixels(std::string_view file)
      : bytes(stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()),
                                    &width, &height, nullptr, STBI_rgb_alpha),
              stbi_image_free) {}

  std::optional<uLong> checksum() const {
    return bytes ? std::optional(crc32(0, bytes.get(), STBI_rgb_alpha * width * height)) : std::nullopt;
  }

  int width = 0;
  int height = 0;
  std::unique_ptr<stbi_uc, void (*)(void*)> bytes;
};

}  // namespace

bool starts_like_picture(std::string_view start) { return !picture_format_of(start).empty(); }

Result<Image> decode_picture(std::string_view file) {
  const std::string_view format = picture_format_of(file);
  if (format.empty()) return Phrase{"it is not a PNG or JPEG picture", "这不是 PNG 或 JPEG 图片"};
  if (format != "PNG" && format != "JPEG") {
    return phrase("this picture is in the {} format; save it as PNG or JPEG",
                  "这是 {} 格式的图片；请另存为 PNG 或 JPEG", format);
  }
  if (file.size() > kMostPictureBytes) {
    return phrase("the picture's file is larger than {} MB", "图片文件超过了 {} MB", kMostPictureBytes >> 20U);
  }
  const auto jpeg = format == "JPEG" ? frame_of_sound_jpeg(file) : std::nullopt;
  const auto size = jpeg ? jpeg->size : format == "PNG" ? size_of_png(file) : std::nullopt;
  if (!size) return damaged_picture();
  const std::uint64_t most_pixels = kMostPicturePixels * STBI_rgb_alpha / size->bytes_per_pixel;
  if (size->pixels() > most_pixels) {
    return phrase("the picture has {} × {} pixels, and the limit is {} million; make it smaller",
                  "图片有 {0} × {1} 像素，而上限是 {3} 万像素；请先缩小", size->width, size->height,
                  most_pixels / 1'000'000, most_pixels / 10'000);
  }
  if (!jpeg && !is_sound_png(file, *size)) return damaged_picture();

  const auto checksum_if_padded = jpeg ? DecodedPixels(jpeg->padded).checksum() : std::nullopt;
  const DecodedPixels pixels(file);
  if (!pixels.bytes) {
    return phrase("the picture is damaged, or of a rare kind that cannot be read ({})",
                  "图片已损坏，或是无法读取的少见类型（{}）", stbi_failure_reason());
  }
  if (jpeg && pixels.checksum() != checksum_if_padded) return damaged_picture();
  Image image(pixels.width, pixels.height);
  const stbi_uc* from = pixels.bytes.get();
  for (std::uint8_t *to = image.bytes.data(), *end = to + image.bytes.size(); to != end; from += STBI_rgb_alpha) {
    for (int channel = 0; channel < Image::kChannels; ++channel) *to++ = 255 - (255 - from[channel]) * from[3] / 255;
  }
  return image;
}

}  // namespace chuhe
