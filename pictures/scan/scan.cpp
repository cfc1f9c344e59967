#include "pictures/scan/scan.hpp"

#include <algorithm>

#include "core/text/names.hpp"
#include "pictures/files/decode.hpp"
#include "pictures/scan/plane.hpp"
#include "pictures/scan/survey.hpp"

namespace chuhe {
namespace {

constexpr std::size_t kMostWorkingPixels = 4'000'000;
// These bound the time that a picture with no board can take.
constexpr std::size_t kMostGridsTried = 4;
constexpr int kMostSurveys = 4;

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
    return reading.clear_generals() == 2 ? spare >= 2 : spare >= 8 && !grid.is_of_cells;
  }
};

// Of the likeliest few grids of one kind.
std::optional<GridReading> best_reading(const Image& image, std::vector<FoundGrid> grids, bool is_of_cells,
                                        int& surveys_left) {
  std::erase_if(grids, [is_of_cells](const FoundGrid& grid) { return grid.is_of_cells != is_of_cells; });
  std::optional<GridReading> best;
  for (const FoundGrid& grid : std::span(grids).first(std::min(grids.size(), kMostGridsTried))) {
    if (surveys_left == 0 || (best && grid.score < best->grid.score - 0.12)) break;
    if (!grid.has_river_and_palaces && palaces_with_general(image, grid) < (is_of_cells ? 2 : 1)) continue;
    --surveys_left;
    const GridReading read{grid, survey_board(image, grid)};
    if (read.is_board() && (!best || read.merit() > best->merit())) best = read;
    if (best && best->is_beyond_doubt()) break;
  }
  return best;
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
  std::vector<FoundGrid> grids;
  std::optional<GridReading> best;
  int surveys_left = kMostSurveys;
  for (const auto find_grids : {find_grids_by_lines, find_grids_by_edges}) {
    grids = find_grids(image);
    best = best_reading(image, grids, false, surveys_left);
    if (!best) best = best_reading(image, grids, true, surveys_left);
    if (best || surveys_left == 0) break;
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
    return enlarged(best->grid.place(best->grid.on_grid(reading.as_pictured(square))), reduction);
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
