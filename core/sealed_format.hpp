#pragma once

#include <optional>

#include "core/bytes.hpp"
#include "core/text/phrase.hpp"

namespace chuhe {

inline Phrase unknown_format_version(std::uint32_t found, std::uint32_t newest) {
  return phrase("it has format version {}, and the newest that this chuhe reads is {}",
                "它的格式版本是 {}，而这个 chuhe 最高只能读版本 {}", found, newest);
}

inline Phrase damaged_file() { return {"it is damaged or cut short", "文件已损坏或不完整"}; }

inline constexpr int kSealSize = 4;

// Adds the checksum.
inline std::string sealed(std::string bytes) {
  put_number(bytes, checksum(bytes), kSealSize);
  return bytes;
}

// What chuhe's binary files share: each starts with a magic word and a u32 version, and ends with a checksum.
struct SealedFormat {
  std::string_view magic;
  std::uint32_t version;
  std::size_t header_size;  // with the magic word and the version

  std::string opening() const {
    std::string bytes(magic);
    put_number(bytes, version, 4);
    return bytes;
  }

  // Empty if the bytes are a whole file of this format. `is_foreign` is what to say of any other kind of file.
  std::optional<Phrase> fault_of(std::string_view bytes, const Phrase& is_foreign) const {
    if (!bytes.starts_with(magic)) return is_foreign;
    if (bytes.size() < header_size + kSealSize) return damaged_file();
    if (const std::uint32_t found = get_number(bytes, magic.size(), 4); found != version) {
      return unknown_format_version(found, version);
    }
    const std::size_t body = bytes.size() - kSealSize;
    if (get_number(bytes, body, kSealSize) != checksum(bytes.substr(0, body))) return damaged_file();
    return std::nullopt;
  }
};

}  // namespace chuhe
