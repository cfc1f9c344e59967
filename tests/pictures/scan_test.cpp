#include "pictures/scan/scan.hpp"

#include <zlib.h>

#include <random>

#include "pictures/draw/board_drawing.hpp"
#include "pictures/draw/raster.hpp"
#include "pictures/files/decode.hpp"
#include "pictures/files/png.hpp"
#include "pictures/scan/board_reading.hpp"
#include "pictures/scan/point_network.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"
#include "tables/geometry.hpp"

namespace chuhe {
namespace {

const std::string kPicturedGame = "4kabr1/4a4/4b1n2/3rp3p/p1p2c1P1/5N1C1/1cP1P2RP/N1n1C4/4A1R2/2BAK1B2";

// These were drawn by other code than chuhe's, in other fonts.
std::string picture_fixture(const std::string& name) {
  return read_file(kSourceDir + "/tests/fixtures/pictures/" + name);
}

Image drawn(const std::string& fen, const BoardLook& look = {}) {
  return rasterise(board_drawing(board_of(fen), look), 330);
}

// The board of a FEN, or the refusal.
std::string read_as(const Result<ScannedBoard>& board) {
  if (!board) return board.error().english;
  const std::string fen = to_fen(board->setup(Side::red));
  return fen.substr(0, fen.find(' '));
}

// Turned by `angle` about its middle, with its top further away, and darker to one side.
Image photographed(const Image& page, double angle, double slant) {
  Image photo(480, 480);
  for (int y = 0; y < photo.height; ++y) {
    for (int x = 0; x < photo.width; ++x) {
      const Point seen = Point{x - 240.0, y - 240.0} * (1.0 * page.width / 330 / (1 + slant * (y - 240) / 240));
      const Point at =
          seen * std::cos(angle) + seen.aside() * std::sin(angle) + Point{page.width / 2.0, page.height / 2.0};
      const bool is_on_page = at.x >= 0 && at.y >= 0 && at.x < page.width - 1 && at.y < page.height - 1;
      for (int channel = 0; channel < Image::kChannels; ++channel) {
        int sum = 0;
        for (const int corner : {0, 1, 2, 3}) {
          sum += is_on_page ? page.at(static_cast<int>(at.x) + corner % 2, static_cast<int>(at.y) + corner / 2)[channel]
                            : 140;
        }
        photo.at(x, y)[channel] = sum * (1000 - x) / 4400;
      }
    }
  }
  return photo;
}

// A board of this test's own, whose points are kStep pixels apart, with the first a step from the corner.
struct HomeMadeBoard {
  static constexpr int kStep = 40;

  bool (*is_inked)(int x, int y);
  Point (*offset_of)(Square square) = [](Square) { return Point{}; };  // of its piece, in pixels
  bool is_black_upside_down = false;

  Image with(const std::string& fen) const {
    Image picture(10 * kStep, 11 * kStep);
    for (int y = 0; y < picture.height; ++y) {
      for (int x = 0; x < picture.width; ++x) {
        std::fill_n(picture.at(x, y), Image::kChannels, is_inked(x, y) ? 110 : 220);
      }
    }
    const Board board = board_of(fen);
    const Image pieces = rasterise(board_drawing(board), 376);  // whose a9 is at (28, 44)
    for (const Square square : kSquares) {
      if (!board.at(square)) continue;
      const int left = kStep * square.file();
      const int top = kStep * (9 - square.rank());
      const int sign = is_black_upside_down && board.at(square).side() == Side::black ? -1 : 1;
      const Point to = Point{1.0 * left + kStep, 1.0 * top + kStep} + offset_of(square);
      for (int y = -18; y <= 18; ++y) {
        for (int x = -18; x <= 18; ++x) {
          if (x * x + y * y > 18 * 18) continue;
          std::copy_n(pieces.at(left + 28 + sign * x, top + 44 + sign * y), Image::kChannels,
                      picture.at(static_cast<int>(to.x) + x, static_cast<int>(to.y) + y));
        }
      }
    }
    return picture;
  }
};

bool is_on_line(int x, int y) { return x >= 40 && x <= 360 && y >= 40 && y <= 400 && (x % 40 == 0 || y % 40 == 0); }
bool is_in_cell(int x, int y) { return x >= 20 && x <= 380 && y >= 20 && y <= 420; }
bool is_between_cells(int x, int y) { return is_in_cell(x, y) && (x % 40 == 20 || y % 40 == 20); }
bool is_in_dark_cell(int x, int y) { return is_in_cell(x, y) && ((x + 20) / 40 + (y + 20) / 40) % 2 == 0; }

Sightings clear_sightings(const std::string& fen) {
  const Board board = board_of(fen);
  return for_every_square([&](Square square) {
    PointSighting seen{.is_black = board.at(square).side() == Side::black ? 9.0 : -9.0};
    seen.chances[board.at(square).type()] = 1;
    return seen;
  });
}

std::string refusal_of_picture(const std::string& file) {
  const auto image = decode_picture(file);
  return image ? "" : image.error().english;
}

std::vector<float> plain_convolution(const PointNetwork::Layer& layer, const std::vector<float>& values, int size) {
  std::vector<float> result;
  for (int top = -layer.padding; top + layer.kernel <= size + layer.padding; top += layer.stride) {
    for (int left = -layer.padding; left + layer.kernel <= size + layer.padding; left += layer.stride) {
      for (int output = 0; output < layer.outputs; ++output) {
        float sum = layer.biases[output];
        for (int y = std::max(top, 0); y < std::min(top + layer.kernel, size); ++y) {
          for (int x = std::max(left, 0); x < std::min(left + layer.kernel, size); ++x) {
            const int tap = (y - top) * layer.kernel + x - left;
            for (int input = 0; input < layer.inputs; ++input) {
              sum += values[(y * size + x) * layer.inputs + input] *
                     layer.weights[(tap * layer.inputs + input) * layer.outputs + output];
            }
          }
        }
        result.push_back(sum);
      }
    }
  }
  return result;
}

}  // namespace

TEST(Scan, ReadsEachOfItsOwnStylesEitherWayUp) {
  for (const BoardLook look : {BoardLook{BoardStyle::colour, PieceFaces::traditional, Side::black},
                               {BoardStyle::colour, PieceFaces::pictures, Side::red},
                               {BoardStyle::print, PieceFaces::chinese, Side::black}}) {
    const auto board = scan_image(drawn(kPicturedGame, look));
    ASSERT_EQ(read_as(board), kPicturedGame);
    EXPECT_EQ(board->bottom, look.bottom);
    EXPECT_NEAR(board->corners[0].x, (look.bottom == Side::red ? 71 : 871) * 330 / 940.0, 2);
  }
}

TEST(Scan, StraightensAPhotographedPage) {
  const Image page = rasterise(board_drawing(board_of(kPicturedGame), {BoardStyle::print}), 660);
  EXPECT_EQ(read_as(scan_image(photographed(page, 0.15, 0.08))), kPicturedGame);
  EXPECT_EQ(read_as(scan_image(photographed(page, 1.5, 0))), kPicturedGame) << "on its side";
}

TEST(Scan, ReadsOtherProgramsStyles) {
  for (const char* name : {"solid-red.jpg", "wide-river.jpg"}) {
    EXPECT_EQ(read_as(scan_picture(picture_fixture(name))), "2baka3/3P3N1/bN7/7nc/9/4C1P2/P5n1P/B3R3B/4Apr2/2RAK3c")
        << name;
  }
}

TEST(Scan, ReadsPiecesThatStandInCells) {
  EXPECT_EQ(read_as(scan_image(HomeMadeBoard{is_between_cells}.with(kPicturedGame))), kPicturedGame);
  EXPECT_EQ(read_as(scan_image(HomeMadeBoard{is_in_dark_cell}.with(kPicturedGame))), kPicturedGame) << "chequered";
}

TEST(Scan, ReadsPiecesThatMissTheirPoints) {
  const auto spread = [](Square square) { return Point{2.0 * square.file() - 8, 9 - 2.0 * square.rank()}; };
  EXPECT_EQ(read_as(scan_image(HomeMadeBoard{is_on_line, spread}.with(kPicturedGame))), kPicturedGame);
}

TEST(Scan, IsSureOfASideThatIsUpsideDown) {
  const auto board =
      scan_image(HomeMadeBoard{.is_inked = is_on_line, .is_black_upside_down = true}.with(kPicturedGame));
  ASSERT_EQ(read_as(board), kPicturedGame);
  EXPECT_THAT(board->doubtful, IsEmpty());
}

TEST(Scan, RefusesWhatIsNoWholeBoard) {
  Image table = HomeMadeBoard{is_between_cells}.with(kPicturedGame);
  std::rotate(table.bytes.begin(), table.bytes.begin() + (table.at(0, 220) - table.at(0, 0)), table.bytes.end());
  EXPECT_THAT(read_as(scan_image(table)), HasSubstr("no Xiangqi board")) << "its halves changed round";
  EXPECT_THAT(read_as(scan_picture(picture_fixture("go.png"))), HasSubstr("no Xiangqi board"));
  for (const int side : {1, 200}) EXPECT_THAT(read_as(scan_image(Image(side, side))), HasSubstr("no Xiangqi board"));
  Drawing cut = board_drawing(board_of(kPicturedGame));
  cut.width -= 130;
  EXPECT_THAT(read_as(scan_image(rasterise(cut, 300))), HasSubstr("outside the picture"));
}

TEST(Scan, GivesTheMoveToASideThatIsInCheck) {
  ScannedBoard board{setup_of(board_of("3k5/9/9/9/9/9/9/9/3R5/4K4 b"), Position::start()).pieces};
  EXPECT_EQ(board.setup(std::nullopt).to_move, Side::black);
  board.pieces["d1"_sq] = {};
  EXPECT_EQ(board.setup(std::nullopt).to_move, Side::red);
}

TEST(Scan, ReadsMostOfTheCorpus) {
  SKIP_WITHOUT(kSharedDir + "corpus/pictures");
  // A part of it, for the sake of time; bench/measure.py reads all.
  int tried = 0;
  int right = 0;
  for (auto& row : read_tsv(kSharedDir + "corpus/pictures/labels.tsv")) {
    const std::string file = read_file(kSharedDir + "corpus/pictures/" + row["file"]);
    if ((row["kind"] != "screenshot" && row["kind"] != "diagram") || row["file"].find("-2.") == std::string::npos) {
      continue;
    }
    ++tried;
    right += read_as(scan_picture(file)) == row["board"] ? 1 : 0;
  }
  EXPECT_GE(right, 0.85 * std::max(tried, 1));
}

TEST(PictureFiles, AreRefusedIfDamagedOrCutShort) {
  for (const std::string& file :
       {picture_fixture("go.png"), picture_fixture("solid-red.jpg"), picture_fixture("wide-river.jpg")}) {
    ASSERT_TRUE(decode_picture(file));
    for (const std::size_t size : {std::size_t{20}, file.size() / 2, file.size() - 2}) {
      EXPECT_THAT(decode_picture(file.substr(0, size)).error().english, HasSubstr("damaged or cut short"));
    }
  }
  std::string png = picture_fixture("go.png");
  png[png.size() / 2] ^= 1;
  EXPECT_THAT(decode_picture(png).error().english, HasSubstr("damaged"));
  EXPECT_THAT(decode_picture("RIFF1234WEBPVP8 ").error().english, HasSubstr("WebP"));
}

TEST(PictureFiles, AreRefusedIfAJpegsPixelsRunOutBeforeItsEnd) {
  for (const char* name : {"solid-red.jpg", "wide-river.jpg"}) {
    std::string file = picture_fixture(name);
    for (const int percent : {70, 90, 99}) {
      EXPECT_THAT(refusal_of_picture(file.substr(0, file.size() * percent / 100) + "\xFF\xD9"), HasSubstr("damaged"))
          << name << percent;
    }
    EXPECT_EQ(refusal_of_picture(file.insert(file.size() - 2, "\xFF\xFF") + "a trailer"), "") << "which are allowed";
  }
}

TEST(PictureFiles, AreRefusedIfAJpegLacksARestartMarker) {
  for (const char* name : {"restarts.jpg", "restarts-progressive.jpg"}) {
    const std::string file = picture_fixture(name);
    EXPECT_EQ(refusal_of_picture(file), "") << name;
    EXPECT_THAT(refusal_of_picture(file.substr(0, file.rfind("\xFF\xD1")) + "\xFF\xD9"), HasSubstr("cut short"))
        << name;
  }
}

TEST(PictureFiles, AreRefusedIfAJpegsTablesOrScansAreUnsound) {
  const std::string file = picture_fixture("baseline.jpg");
  const std::size_t scan = file.find("\xFF\xDA");
  const auto with_table_of = [&](int codes) {
    std::string table =
        std::string("\xFF\xC4\x01") + static_cast<char>(codes + 19 - 256) + '\x13' + std::string(14, '\0');
    table += {static_cast<char>(codes - 200), static_cast<char>(200)};
    return std::string(file).insert(scan, table + std::string(codes, '\1'));
  };
  EXPECT_EQ(refusal_of_picture(with_table_of(256)), "");
  EXPECT_THAT(refusal_of_picture(with_table_of(257)), HasSubstr("cut short"));
  EXPECT_THAT(refusal_of_picture(std::string(file).replace(scan + 6, 1, 1, '\x33')), HasSubstr("cut short"))
      << "no table";
  std::string repeated = file;
  const auto add_scan = [&] { return repeated.insert(scan, file.substr(scan, file.size() - 2 - scan)); };
  for (int scans = 2; scans < 64; ++scans) add_scan();
  EXPECT_EQ(refusal_of_picture(add_scan()), "");
  EXPECT_THAT(refusal_of_picture(add_scan()), HasSubstr("cut short"));
}

TEST(PictureFiles, AreRefusedByTheirHeaderIfTooLarge) {
  EXPECT_THAT(decode_picture(picture_fixture("go.png").replace(16, 8, std::string("\0\0\x27\x10\0\0\x27\x10", 8)))
                  .error()
                  .english,
              HasSubstr("10000 × 10000 pixels, and the limit is 52 million"));
  EXPECT_THAT(
      refusal_of_picture(picture_fixture("go.png").replace(16, 9, std::string("\0\0\x1C\x20\0\0\x1C\x20\x10", 9))),
      HasSubstr("7200 × 7200 pixels, and the limit is 26 million"))
      << "of 16 bits";
  std::string jpeg = picture_fixture("solid-red.jpg");
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\xFF\xFF\xFF\xFF");
  EXPECT_THAT(decode_picture(jpeg).error().english, HasSubstr("65535 × 65535"));
}

TEST(PictureFiles, AreRefusedIfTheyUnpackToMoreThanTheirSize) {
  std::string png = to_png(Image(250, 250));
  png[19] = png[23] = 1;
  const auto checksum = crc32(0, reinterpret_cast<const Bytef*>(&png[12]), 17);
  for (int index = 0; index < 4; ++index) png[29 + index] = static_cast<char>(checksum >> (24 - 8 * index));
  EXPECT_THAT(decode_picture(png).error().english, HasSubstr("damaged"));
}

TEST(PointNetwork, AppliesEachLayerAsAPlainConvolutionDoes) {
  std::mt19937 random(4);
  ASSERT_THAT(PointNetwork::builtin().layers(), Not(IsEmpty()));
  for (int size = Patch::kSize; const PointNetwork::Layer& layer : PointNetwork::builtin().layers()) {
    std::vector<float> values(size * size * layer.inputs);
    for (float& value : values) value = random() % 2 == 0 ? 0 : static_cast<float>(random() % 200) / 100 - 1;
    EXPECT_THAT(layer.apply(values, size), Pointwise(FloatNear(1e-3F), plain_convolution(layer, values, size)));
    size = layer.size_after(size);
  }
}

TEST(BoardReading, SettlesByTheRulesAndDoubtsWhatItChanged) {
  Sightings seen = clear_sightings("startpos");
  EXPECT_THAT(BoardReading(seen).doubtful_points(), IsEmpty());
  seen["a0"_sq].chances = {0, 0, 0, 0.7, 0.3};            // a third horse, or a chariot
  seen["h7"_sq].chances = {0, 0.8, 0, 0, 0, 0.2};         // an advisor outside the palace, or a cannon
  seen["c4"_sq] = {{0, 0, 0, 0, 0, 0, 0.9, 0.1}, 0, -9};  // a sixth pawn, or nothing
  const BoardReading reading(seen);
  EXPECT_EQ(to_fen(chuhe::Setup{reading.pieces()}), kStartFen);
  EXPECT_THAT(reading.doubtful_points(), UnorderedElementsAre("a0"_sq, "h7"_sq, "c4"_sq));
}

TEST(BoardReading, DoubtsAnEmptyPointThatHasADiscOrInAHardPictureClutter) {
  Sightings seen = clear_sightings("startpos");
  seen["e5"_sq].clutter = 0.5;
  seen["a4"_sq].has_disc = true;
  EXPECT_THAT(BoardReading(seen).doubtful_points(), ElementsAre("a4"_sq));
  for (const Square square : {"b4"_sq, "c4"_sq, "d4"_sq}) seen[square].has_disc = true;
  EXPECT_THAT(BoardReading(seen).doubtful_points(), AllOf(SizeIs(5), Contains("e5"_sq)));
}

TEST(BoardReading, AllowsOnePawnOnAFileBeforeTheRiver) {
  Sightings seen = clear_sightings("3k5/9/9/9/9/9/2P6/9/9/4K4 w");
  seen["c4"_sq] = {{0, 0, 0, 0, 0.1, 0, 0.9}, 0, -9};
  EXPECT_EQ(BoardReading(seen).pieces()["c4"_sq], Piece(Side::red, PieceType::chariot));
}

TEST(Placement, IsAsGoodAsTryingEveryWay) {
  constexpr std::array kPoints{"d0"_sq, "e0"_sq, "e1"_sq, "f0"_sq, "e2"_sq};
  constexpr std::array kTypes{PieceType::king, PieceType::advisor, PieceType::horse, PieceType::none};
  std::mt19937 random(3);
  for (int round = 0; round < 30; ++round) {
    PieceOdds odds{};
    for (const Square square : kSquares) std::fill_n(odds[square].values.begin(), Piece{}.index(), -99);
    for (const Square square : kPoints) {
      for (const PieceType type : kTypes) odds[square][{Side::red, type}] = static_cast<double>(random() % 50);
    }
    double best = 0;
    for (unsigned way = 0; way < 1U << (2 * kPoints.size()); ++way) {
      PerPieceType<int> counts{};
      double total = 0;
      for (unsigned rest = way; const Square square : kPoints) {
        const Piece piece(Side::red, kTypes[rest % 4]);
        rest /= 4;
        const bool is_allowed =
            !piece || (can_stand_on(piece, square) && ++counts[piece.type()] <= kStartingCount[piece.type()]);
        total += is_allowed ? odds[square][piece] : -999;
      }
      best = std::max(best, total);
    }
    EXPECT_EQ(best_placement(odds).total, best);
  }
}

}  // namespace chuhe
