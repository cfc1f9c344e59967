// The code of the stb libraries, which are headers alone. cmake/pictures.cmake chooses their parts.

#include <zlib.h>

#include <cstdlib>

namespace {

// stb's own compressor makes files half as large again.
unsigned char* compress_with_zlib(unsigned char* data, int size, int* packed_size, int /*quality*/) {
  uLongf room = compressBound(size);
  auto* packed = static_cast<unsigned char*>(std::malloc(room));
  if (packed != nullptr) compress(packed, &room, data, size);
  *packed_size = static_cast<int>(room);
  return packed;
}

}  // namespace

// stb leaves parts of a damaged JPEG unwritten, and what the heap held must not become pixels.
#define STBI_MALLOC(size) std::calloc(1, size)
#define STBI_REALLOC std::realloc
#define STBI_FREE std::free
#define STBIW_ZLIB_COMPRESS compress_with_zlib
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <stb/stb_truetype.h>
