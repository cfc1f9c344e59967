#include "platform/hash.hpp"

#include <xxhash.h>

#include <fstream>
#include <new>

namespace chuhe {

std::uint64_t hash_of(std::string_view bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

Hasher::Hasher() : state_(XXH3_createState(), [](XXH3_state_t* state) { XXH3_freeState(state); }) {
  if (!state_) throw std::bad_alloc();
  XXH3_64bits_reset(state_.get());
}

void Hasher::add(std::string_view bytes) { XXH3_64bits_update(state_.get(), bytes.data(), bytes.size()); }

std::uint64_t Hasher::value() const { return XXH3_64bits_digest(state_.get()); }

std::string fingerprint_of_file(const Path& path) {
  std::ifstream file(path, std::ios::binary);
  std::uint64_t size = 0;
  Hasher hasher;
  for (std::string piece(1 << 16, '\0'); file; size += file.gcount()) {
    file.read(piece.data(), std::ssize(piece));
    hasher.add(std::string_view(piece).substr(0, file.gcount()));
  }
  return fmt::format("{}-{:016x}", size, hasher.value());
}

}  // namespace chuhe
