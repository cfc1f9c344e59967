// The decoders of pictures, and the reader behind them.

#include <zlib.h>

#include "core/fen.hpp"
#include "fuzz/targets.hpp"
#include "pictures/draw/board_drawing.hpp"
#include "pictures/draw/raster.hpp"
#include "pictures/files/decode.hpp"
#include "pictures/files/png.hpp"
#include "pictures/scan/grids.hpp"
#include "pictures/scan/scan.hpp"
#include "platform/byte_source.hpp"
#include "tables/geometry.hpp"

namespace chuhe {
namespace {

void feed_picture(const std::string& bytes) {
  const auto image = decode_picture(bytes);
  if (image) require(image->pixels() > 0 && image->pixels() <= kMostPicturePixels, "a picture has an allowed size");
}

// The checksums are put right, so that the fuzzer gets past them.
void feed_png(std::string bytes) {
  const auto byte_at = [&bytes](std::size_t at) {
    return static_cast<std::size_t>(static_cast<unsigned char>(bytes[at]));
  };
  for (std::size_t at = 8; at + 12 <= bytes.size();) {
    const std::size_t end = at + 8 + (byte_at(at + 2) << 8U | byte_at(at + 3));
    if (end + 4 > bytes.size()) break;
    const auto checksum = crc32(0, reinterpret_cast<const Bytef*>(&bytes[at + 4]), end - at - 4);
    for (at = end; at < end + 4; ++at) bytes[at] = static_cast<char>(checksum >> (24 - 8 * (at - end)));
  }
  feed_picture(bytes);
}

// Each three bytes scribble a stroke on a small board.
void feed_grid(const std::string& bytes) {
  // The fewer the pieces, the quicker it is read.
  static const Image kBoard = rasterise(board_drawing(parse_fen("3k5/9/9/9/2n6/9/9/9/R8/4K4 w")->board()), 132);
  Image image = kBoard;
  for (std::size_t at = 0; at + 3 <= bytes.size(); at += 3) {
    const auto number = [&](int offset) { return static_cast<int>(static_cast<unsigned char>(bytes[at + offset])); };
    for (int along = 0; along < 60; ++along) {
      const int x = (number(0) + along * (number(2) % 16) / 15) % image.width;
      std::fill_n(image.at(x, (number(1) + along * (number(2) / 16) / 15) % image.height), Image::kChannels, number(0));
    }
  }
  for (const auto find_grids : {find_grids_by_lines, find_grids_by_edges}) {
    for (const FoundGrid& grid : find_grids(image)) require(grid.step() > 1 && grid.step() < 1000, "a grid has a size");
  }
  // The whole reader takes many times as long, so it gets one input in sixteen.
  if (crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) % 16 != 0) return;
  const auto board = scan_image(image);
  if (!board) return;
  for (const Square square : kSquares) {
    const Piece piece = board->pieces[square];
    require(!piece || can_stand_on(piece, square), "a piece is read only where it can stand");
  }
}

std::string jpeg_seed(const std::string& name) {
  return *read_whole_file(CHUHE_SOURCE_DIR "/tests/fixtures/pictures/" + name, 1 << 20);
}

}  // namespace

std::vector<FuzzTarget> picture_targets() {
  return {{"png", feed_png, {to_png(Image(9, 7))}},
          {"jpeg", feed_picture, {jpeg_seed("baseline.jpg"), jpeg_seed("progressive.jpg")}},
          {"grid", feed_grid, {"a few strokes across the board"}}};
}

}  // namespace chuhe
