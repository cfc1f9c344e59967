#pragma once

// XQStudio's format, for its reader and its writer: a header, and then the tree in pre-order.

#include <array>
#include <string_view>

namespace chuhe::xqf {

inline constexpr std::size_t kVersionAt = 2;
inline constexpr std::size_t kSlotsAt = 16;
inline constexpr std::size_t kSideAt = 50;
inline constexpr std::size_t kResultAt = 51;
inline constexpr std::size_t kTypeAt = 64;
inline constexpr std::size_t kHeaderSize = 1024;
inline constexpr int kPlainVersion = 10;
// Added to a move's points, each of which is 10 * file + rank.
inline constexpr int kFromOffset = 24;
inline constexpr int kToOffset = 32;

// A length byte, and then the text.
struct Field {
  std::string_view tag;
  std::size_t at;
  std::size_t size;
};
inline constexpr std::array<Field, 12> kFields{{{"Title", 80, 64},
                                                {"Subtitle", 144, 64},
                                                {"Event", 208, 64},
                                                {"Date", 272, 16},
                                                {"Site", 288, 16},
                                                {"Red", 304, 16},
                                                {"Black", 320, 16},
                                                {"TimeControl", 336, 64},
                                                {"RedTime", 400, 16},
                                                {"BlackTime", 416, 16},
                                                {"Annotator", 464, 16},
                                                {"Author", 480, 16}}};

// Tags that the header has no room for end the opening comment, after this line, as PGN writes them.
inline constexpr std::string_view kSpareTagsLine = "[chuhe tags 1]";

}  // namespace chuhe::xqf
