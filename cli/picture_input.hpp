#pragma once

// Pictures in place of positions, for the commands that read them.

#include "cli/collection_flags.hpp"
#include "pictures/scan/scan.hpp"

namespace chuhe {

namespace flag {
Flag turn();
}  // namespace flag

// Whether the operands are the name of one picture, perhaps with moves after it.
bool names_picture(std::span<const std::string> operands);
// The error names the file.
Result<ScannedBoard> scan_file(const std::string& path);
// What is said of a picture's position when --turn was not given.
Phrase describe_assumed_turn(Side side);
// As read_game(), but the position may be in a picture, whose doubts are then told.
Game read_game_or_picture(const Arguments& arguments, Console& console);
// As open_collection(), but each picture in it is a position.
Collection open_collection_with_pictures(const Arguments& arguments);

// For the commands that read no pictures.
Phrase advice_to_scan();
// A Collection::OtherReader that gives that advice.
std::optional<Record> refused_picture(PeekableSource& source);

}  // namespace chuhe
