#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct UConverter;

namespace chuhe {

enum class Encoding : std::uint8_t { utf8, utf16le, utf16be, gbk, big5, western };

// What the first bytes of a file give away: a byte-order mark, or the zeros of UTF-16.
std::optional<Encoding> declared_encoding(std::string_view start);

// Which of UTF-8, GBK, Big5 and Windows-1252 makes the most sense of `sample`. Big5 text is nearly always valid GBK
// too, so this counts the Chinese moves that each reading finds.
Encoding guess_encoding(std::string_view sample);

// Bad sequences become U+FFFD.
std::string decoded(std::string_view bytes, Encoding encoding);
// GB18030, which has every character.
std::string to_gbk(std::string_view utf8);

// Turns a stream into UTF-8, piece by piece. Bad sequences become U+FFFD.
class Decoder {
 public:
  explicit Decoder(Encoding encoding);
  std::string decode(std::string_view bytes, bool is_last);

 private:
  std::unique_ptr<UConverter, void (*)(UConverter*)> converter_;
};

}  // namespace chuhe
