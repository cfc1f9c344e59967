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

// A checksum is the low half of hash_of(). In the files of chuhe 0.1.0 it is fnv1a().
inline constexpr int kChecksumSize = 4;

inline std::string with_checksum(std::string bytes) {
  put_number(bytes, static_cast<std::uint32_t>(hash_of(bytes)), kChecksumSize);
  return bytes;
}

inline bool ends_with_its_checksum(std::string_view bytes) {
  const std::string_view body = bytes.substr(0, bytes.size() - kChecksumSize);
  const std::uint32_t stored = get_number(bytes, body.size(), kChecksumSize);
  return stored == static_cast<std::uint32_t>(hash_of(body)) || stored == fnv1a(body);
}

// A file that is part of the program is trusted, and verified by a test instead of at every start.
enum class Checksum : std::uint8_t { verify, trust };

// What chuhe's binary files share: each starts with a magic word and a u32 version, and ends with a checksum.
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
  std::uint32_t version_of(std::string_view bytes) const { return get_number(bytes, magic.size(), 4); }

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
