#pragma once

// What the commands that draw boards share, and those that read them from pictures.

#include "api/pictures.hpp"
#include "cli/collection_flags.hpp"

namespace chuhe {

namespace flag {
Flag turn();
}  // namespace flag

// Adds the flags that say how a board looks.
std::vector<Flag> with_look_flags(std::vector<Flag> flags);
// Those, and the others of `diagram` that are given, as that route's fields.
Json read_picture_fields(const Arguments& arguments, const Console& console);

// For flags that would do nothing, as they are only for some other kind of output.
void refuse_flags(const Arguments& arguments, std::initializer_list<std::string_view> flags, const Phrase& their_use);
void refuse_picture_on_terminal(const Arguments& arguments, const Console& console);

// Whether the operands are the name of one picture.
bool names_picture(std::span<const std::string> operands);
// The error names the file.
Result<ScannedBoard> scan_file(const std::string& path);
// As read_game(), but the position may be in a picture, whose doubts are then told.
Game read_game_or_picture(const Arguments& arguments, Console& console);
// As open_collection(), but each picture in it is a position.
Collection open_collection_with_pictures(const Arguments& arguments);

}  // namespace chuhe
