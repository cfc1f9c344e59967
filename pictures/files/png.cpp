#include "pictures/files/png.hpp"

#include <stb/stb_image_write.h>

#include <new>

namespace chuhe {

std::string to_png(const Image& image) {
  std::string file;
  const auto append = [](void* target, void* bytes, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), size);
  };
  if (stbi_write_png_to_func(append, &file, image.width, image.height, Image::kChannels, image.bytes.data(), 0) == 0) {
    throw std::bad_alloc();
  }
  return file;
}

}  // namespace chuhe
