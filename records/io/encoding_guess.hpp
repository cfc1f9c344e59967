#pragma once

#include <optional>
#include <string_view>

#include "records/io/encoding.hpp"

namespace chuhe {

// What the first bytes of a file give away: a byte-order mark, or the zeros of UTF-16.
std::optional<Encoding> declared_encoding(std::string_view start);

// Which of UTF-8, GBK, Big5 and Windows-1252 makes the most sense of `sample`. Big5 text is nearly always valid GBK
// too, so this counts the Chinese moves that each reading finds.
Encoding guess_encoding(std::string_view sample);

// The same without Windows-1252, for text as short as a file's name: "A组" in GBK would pass for Western.
Encoding guess_chinese_encoding(std::string_view sample);

}  // namespace chuhe
