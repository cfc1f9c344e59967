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

// FNV-1a. It can go on from the checksum of earlier bytes.
inline constexpr std::uint32_t kFirstChecksum = 2166136261U;
inline std::uint32_t checksum(std::string_view bytes, std::uint32_t hash = kFirstChecksum) {
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return hash;
}

}  // namespace chuhe
