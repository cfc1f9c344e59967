#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace chuhe {

enum class Encoding : std::uint8_t { utf8, utf16le, utf16be, gbk, big5, western };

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
