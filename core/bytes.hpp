#pragma once

// The pieces of chuhe's binary formats. Numbers are little-endian on every machine.

#include <cstdint>
#include <string>
#include <string_view>

namespace chuhe {

inline void put_number(std::string& bytes, std::uint32_t value, int size) {
  for (int index = 0; index < size; ++index) bytes += static_cast<char>(value >> (8 * index));
}

inline std::uint32_t get_number(std::string_view bytes, std::size_t at, int size) {
  std::uint32_t value = 0;
  for (int index = 0; index < size; ++index) {
    value |= std::uint32_t{static_cast<unsigned char>(bytes[at + index])} << (8 * index);
  }
  return value;
}

// Only for what stored formats have fixed. Anything new takes platform/hash.hpp, which is far faster.
inline std::uint32_t fnv1a(std::string_view bytes, std::uint32_t hash = 2166136261U) {
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return hash;
}

}  // namespace chuhe
