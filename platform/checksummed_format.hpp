#pragma once

#include <optional>

#include "core/bytes.hpp"
#include "core/text/phrase.hpp"
#include "platform/hash.hpp"

namespace chuhe {

inline Phrase unknown_format_version(std::uint32_t found, std::uint32_t newest) {
  return phrase("it has format version {}, and the newest that this chuhe reads is {}",
                "它的格式版本是 {}，而这个 chuhe 最高只能读版本 {}", found, newest);
}

inline Phrase damaged_file() { return {"it is damaged or cut short", "文件已损坏或不完整"}; }

// Every format's versions count from 1, and a reader takes all of them up to its own.
inline std::optional<Phrase> fault_of_version(std::int64_t found, std::uint32_t newest) {
  if (found < 1) return damaged_file();
  if (found > newest) return unknown_format_version(static_cast<std::uint32_t>(found), newest);
  return std::nullopt;
}

inline constexpr int kMagicSize = 8;
inline constexpr int kChecksumSize = 4;

// In version 1 of every format it is fnv1a(), and from then on the low half of hash_of().
inline std::uint32_t checksum_of(std::string_view body) {
  const bool is_version_1 = body.size() >= kMagicSize + 4 && get_number(body, kMagicSize, 4) == 1;
  return is_version_1 ? fnv1a(body) : static_cast<std::uint32_t>(hash_of(body));
}

inline std::string with_checksum(std::string bytes) {
  put_number(bytes, checksum_of(bytes), kChecksumSize);
  return bytes;
}

inline bool ends_with_its_checksum(std::string_view bytes) {
  const std::string_view body = bytes.substr(0, bytes.size() - kChecksumSize);
  return get_number(bytes, body.size(), kChecksumSize) == checksum_of(body);
}

// A file that is part of the program is trusted, and verified by a test instead of at every start.
enum class Checksum : std::uint8_t { verify, trust };

// What chuhe's binary files share: each starts with 8 magic bytes and a u32 version, and ends with a checksum.
struct ChecksummedFormat {
  std::string_view magic;
  std::uint32_t version;    // the newest, which is the one written
  std::size_t header_size;  // with the magic word and the version; the least, if the versions differ in it

  std::string header() const {
    std::string bytes(magic);
    put_number(bytes, version, 4);
    return bytes;
  }

  // Of a file in which fault_of() has found nothing.
  std::uint32_t version_of(std::string_view bytes) const { return get_number(bytes, kMagicSize, 4); }

  // Empty if the bytes are a whole file of this version or an older one. `is_foreign` is for any other kind.
  std::optional<Phrase> fault_of(std::string_view bytes, const Phrase& is_foreign,
                                 Checksum checksum = Checksum::verify) const {
    if (!bytes.starts_with(magic)) return is_foreign;
    if (bytes.size() < header_size + kChecksumSize) return damaged_file();
    if (auto fault = fault_of_version(version_of(bytes), version)) return fault;
    if (checksum == Checksum::verify && !ends_with_its_checksum(bytes)) return damaged_file();
    return std::nullopt;
  }
};

}  // namespace chuhe
