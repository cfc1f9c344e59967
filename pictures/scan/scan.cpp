#include "pictures/scan/scan.hpp"

#include <algorithm>

#include "core/text/names.hpp"
#include "pictures/files/decode.hpp"
#include "pictures/scan/board_reading.hpp"
#include "pictures/scan/grids.hpp"
#include "pictures/scan/plane.hpp"

namespace chuhe {
namespace {

constexpr std::size_t kMostWorkingPixels = 4'000'000;
constexpr std::size_t kMostGridsRead = 4;

Point grid_point_of(const FoundGrid& grid, Square square) { return grid.on_grid(square.file(), 9 - square.rank()); }

struct GridReading {
  FoundGrid grid;
  BoardReading reading;

  double merit() const {
    return 30 * grid.score + reading.clear_pieces() + 3 * reading.clear_generals() - 2 * reading.overruled_points();
  }
  bool is_beyond_doubt() const { return reading.clear_generals() == 2 && reading.overruled_points() == 0; }
  // Lines that only this game has will do with any pieces. A plain grid, as of a table or of Go, needs more.
  bool is_board() const {
    if (grid.has_river_and_palaces) return true;
    const int spare = reading.clear_pieces() - 2 * reading.overruled_points();
    return spare >= (reading.clear_generals() == 2 ? 2 : 8);
  }
};

GridReading read_grid(const Image& image, const FoundGrid& grid) {
  const int turns = grid.score > 0.55 ? 12 : 2;  // an unlikely grid is not worth much time
  return {grid, BoardReading(for_every_square([&](Square square) {
            return sight_point(image, grid.place, grid_point_of(grid, square), turns);
          }))};
}

bool lies_within(const FoundGrid& grid, const Image& image) {
  const double slack = 0.1 * grid.step();
  const auto corners = grid.corners();
  return std::all_of(corners.begin(), corners.end(), [&](Point corner) {
    return corner.x > -slack && corner.y > -slack && corner.x < image.width + slack && corner.y < image.height + slack;
  });
}

int count_other_boards(const std::vector<FoundGrid>& grids, const FoundGrid& chosen) {
  std::vector<FoundGrid> boards{chosen};
  for (const FoundGrid& grid : grids) {
    const auto overlaps = [&grid](const FoundGrid& other) {
      return (grid.centre() - other.centre()).length() < 3.5 * (grid.step() + other.step());
    };
    if (grid.has_river_and_palaces && std::none_of(boards.begin(), boards.end(), overlaps)) boards.push_back(grid);
  }
  return static_cast<int>(boards.size()) - 1;
}

}  // namespace

Setup ScannedBoard::setup(std::optional<Side> to_move) const {
  if (to_move) return {pieces, *to_move};
  const bool only_black_can_move = !Position::from({pieces, Side::red}) && Position::from({pieces, Side::black});
  return {pieces, only_black_can_move ? Side::black : Side::red};
}

Result<ScannedBoard> scan_image(Image image) {
  int reduction = 1;
  for (; image.pixels() > kMostWorkingPixels; reduction *= 2) image = halved(image);
  const std::vector<FoundGrid> grids = find_grids(image);
  std::optional<GridReading> best;
  for (const FoundGrid& grid : std::span(grids).first(std::min(grids.size(), kMostGridsRead))) {
    if (best && grid.score < best->grid.score - 0.12) break;
    const GridReading read = read_grid(image, grid);
    if (read.is_board() && (!best || read.merit() > best->merit())) best = read;
    if (best && best->is_beyond_doubt()) break;
  }
  if (!best) return Phrase{"no Xiangqi board was found in the picture", "图片里没有找到象棋棋盘"};
  if (!lies_within(best->grid, image)) {
    return Phrase{"part of the board is outside the picture", "棋盘有一部分在图片之外"};
  }
  const BoardReading& reading = best->reading;
  if (reading.clear_pieces() == 0) {
    return Phrase{"the picture has a board, but no piece on it can be read", "图片里有棋盘，但上面没有能识别的棋子"};
  }
  const auto corner = [&](Square square) {
    const Square seen = reading.bottom() == Side::red ? square : square.flipped().mirrored();
    return enlarged(best->grid.place(grid_point_of(best->grid, seen)), reduction);
  };
  return ScannedBoard{reading.pieces(),
                      reading.doubtful_points(),
                      reading.bottom(),
                      {corner("a0"_sq), corner("i0"_sq), corner("i9"_sq), corner("a9"_sq)},
                      count_other_boards(grids, best->grid)};
}

Result<ScannedBoard> scan_picture(std::string_view file) {
  auto image = decode_picture(file);
  if (!image) return image.error();
  return scan_image(std::move(*image));
}

std::optional<Phrase> describe_doubts(const ScannedBoard& board) {
  std::optional<Phrase> points;
  for (const Square square : board.doubtful) {
    const Piece piece = board.pieces[square];
    const Phrase point = phrase("{} ({})", "{}（{}）", name_of(square), piece ? name_of(piece) : Phrase{"empty", "空"});
    points = points ? phrase("{}, {}", "{}、{}", *points, point) : point;
  }
  if (points) points = phrase("these points may have been misread: {}", "这些位置可能识别有误：{}", *points);
  if (board.other_boards == 0) return points;
  const Phrase others{"the picture shows several boards, and only one was read; crop it to choose",
                      "图片里有多个棋盘，只识别了其中一个；要选定棋盘，请先裁剪图片"};
  return points ? phrase("{}; {}", "{}；{}", others, *points) : others;
}

}  // namespace chuhe
