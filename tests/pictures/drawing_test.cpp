// stb's decoder of GIFs is for this test alone.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_GIF
#include <stb/stb_image.h>

#include <random>

#include "core/legal_moves.hpp"
#include "core/text/unicode.hpp"
#include "pictures/animation.hpp"
#include "pictures/draw/lettering.hpp"
#include "pictures/draw/raster.hpp"
#include "pictures/draw/worksheet.hpp"
#include "pictures/files/decode.hpp"
#include "pictures/files/gif.hpp"
#include "pictures/files/pdf.hpp"
#include "pictures/files/png.hpp"
#include "pictures/files/svg.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

std::vector<Image> frames_of_gif(const std::string& file) {
  int* delays = nullptr;
  int width = 0;
  int height = 0;
  int count = 0;
  stbi_uc* pixels =
      stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()), &delays,
                                &width, &height, &count, nullptr, Image::kChannels);
  std::vector<Image> frames(pixels != nullptr ? count : 0, Image(width, height));
  for (std::size_t index = 0; Image & frame : frames) {
    std::copy_n(pixels + frame.bytes.size() * index++, frame.bytes.size(), frame.bytes.begin());
  }
  stbi_image_free(pixels);
  stbi_image_free(delays);
  return frames;
}

std::u32string text_in(const Drawing& drawing, Typeface face) {
  std::u32string text;
  for (const Shape& shape : drawing.shapes) {
    const auto* glyph = std::get_if<Glyph>(&shape.form);
    if (glyph != nullptr && glyph->face == face) text += glyph->character;
  }
  return text;
}

}  // namespace

TEST(Raster, CoversAsMuchAsARingsArea) {
  Drawing drawing{100, 100};
  drawing.add({Disc{40, 20}, kBlackInk, {50, 50}});
  double ink = 0;
  for (const std::uint8_t level : rasterise(drawing, 100).bytes) ink += (255 - level) / 255.0 / Image::kChannels;
  EXPECT_NEAR(ink, 3.14159 * (40 * 40 - 20 * 20), 10);
}

TEST(BoardDrawing, CarriesEveryGlyphThatItNeedsAndIsGreyForPrint) {
  for (const PieceFaces faces : kPieceFaces) {
    const Drawing drawing = board_drawing(board_of("startpos"), {BoardStyle::print, faces},
                                          {move_of("h2e2"), {move_of("b2b9")}, {"e4"_sq, "e0"_sq}, "許銀川 胜 Nguyễn"});
    EXPECT_EQ(drawing.missing_characters(), U"");
    EXPECT_THAT(to_svg(drawing, 400), Not(HasSubstr("<text")));
    for (const Shape& shape : drawing.shapes) EXPECT_THAT(shape.ink.rgb, AnyOf(0U, 0xFFFFFFU));
  }
}

TEST(BoardDrawing, PutsEachSidesNumbersOnItsSideCountedFromItsRight) {
  const auto place_of = [](char32_t character, Side bottom) {
    for (const Shape& shape : board_drawing(board_of("startpos"), {.bottom = bottom}).shapes) {
      const auto* glyph = std::get_if<Glyph>(&shape.form);
      if (glyph != nullptr && glyph->character == character) return shape.origin;
    }
    return Point{};
  };
  EXPECT_THAT(place_of(U'一', Side::red), FieldsAre(Gt(800), Gt(1000)));
  EXPECT_THAT(place_of(U'1', Side::red), FieldsAre(Lt(100), Lt(100)));
  EXPECT_THAT(place_of(U'一', Side::black), FieldsAre(Lt(100), Lt(100)));
  EXPECT_THAT(place_of(U'将', Side::black), FieldsAre(AllOf(Gt(400), Lt(500)), Gt(1000)));
}

TEST(Lettering, BreaksAtSpacesAndKeepsPunctuationWithItsWord) {
  EXPECT_THAT(wrapped_text("红先胜，黑先和", 10, 30), ElementsAre(U"红先", U"胜，黑", U"先和"));
  EXPECT_THAT(wrapped_text("红先胜 黑先和", 10, 42), ElementsAre(U"红先胜", U"黑先和"));
  EXPECT_EQ(shortened_text("红先胜黑先和", 10, 40), U"红先胜…");
}

TEST(Lettering, DoesNotBreakAtANoBreakSpace) {
  EXPECT_THAT(wrapped_text("炮二平五 马八进七 (2)\u00A0马二进三", 10, 113),
              ElementsAre(U"炮二平五 马八进七", U"(2)\u00A0马二进三"));
}

TEST(Lettering, HasBothDigitsOfEachFraction) {
  const auto steps_in = [](char32_t character) { return Glyph{Typeface::text, character}.outline().size(); };
  EXPECT_GT(steps_in(U'½'), steps_in(U'¹') + steps_in(U'²'));
  EXPECT_EQ(steps_in(U'¾'), steps_in(U'¼') - steps_in(U'¹') + steps_in(U'³'));
}

TEST(Svg, KeepsTextAsText) {
  Drawing page{100, 100, "<script>&"};
  add_text(page, U"<\U00020000", {}, 10, kBlackInk);
  for (const std::string& file : {to_svg(page, 100), to_html({&page, 1})}) {
    EXPECT_THAT(file, AllOf(HasSubstr("&lt;script>&amp;"), Not(HasSubstr("<script")), HasSubstr(">\U00020000</text>")));
  }
}

TEST(Png, ReadsBackAsItWasWritten) {
  const Image image = rasterise(board_drawing(board_of("startpos")), 120);
  EXPECT_EQ(decode_picture(to_png(image))->bytes, image.bytes);
}

TEST(Pdf, ListsEachObjectWhereItIs) {
  const std::string file = to_pdf(std::vector(2, board_drawing(board_of("startpos"))));
  const std::size_t table = std::stoul(file.substr(file.rfind("startxref") + 10));
  ASSERT_EQ(file.substr(table, 7), "xref\n0 ");
  const std::size_t entries = file.find('\n', table + 7) + 1;
  for (std::size_t number = 1; number < std::stoul(file.substr(table + 7)); ++number) {
    EXPECT_THAT(file.substr(std::stoul(file.substr(entries + 20 * number, 10)), 12),
                StartsWith(fmt::format("{} 0 obj", number)));
  }
  EXPECT_THAT(file, HasSubstr("/Count 2"));
}

TEST(Gif, ReadsBackThroughEveryWidthOfCode) {
  std::mt19937 random(1);
  std::vector<Image> frames(4, Image(150, 150));
  for (std::uint8_t& level : frames[0].bytes) level = 51 * (random() % 6);
  frames[2].at(7, 9)[0] = 0;
  frames[3] = frames[2];
  GifWriter gif(frames);
  for (const Image& frame : frames) gif.add_frame(frame, 100);
  const std::vector<Image> read = frames_of_gif(std::move(gif).finish());
  ASSERT_EQ(read.size(), frames.size());
  for (std::size_t index = 0; index < read.size(); ++index) {
    EXPECT_TRUE(read[index].bytes == frames[index].bytes) << index;
  }
}

TEST(Animation, TakesUnderTenKilobytesAPlyAndShowsEachMove) {
  std::mt19937 random(2);
  Game game;
  while (game.plies() < 10) {
    const MoveList moves = legal_moves(game.position().board());
    game.play(moves[static_cast<int>(random() % moves.size())]);
  }
  const std::string file = *animate(game, {});
  EXPECT_LT(file.size() - animate({}, {})->size(), 90'000U);
  const std::vector<Image> frames = frames_of_gif(file);
  ASSERT_EQ(frames.size(), 11U);
  const Image wanted = rasterise(board_drawing(game.position().board(), {}, {game.moves().back()}), frames[10].width);
  int worst = 0;
  for (std::size_t at = 0; at < wanted.bytes.size(); ++at) {
    worst = std::max(worst, std::abs(wanted.bytes[at] - frames[10].bytes[at]));
  }
  EXPECT_LT(worst, 40);
}

TEST(Worksheet, HasSixOrNineToAPageAndTheAnswersApart) {
  const std::vector<SheetProblem> problems(10, {board_of("3k5/9/9/9/9/9/9/9/R8/4K4 w"), "题名", "妙手"});
  for (const auto& [columns, on_first_page] : {std::pair{2, 6}, {3, 9}}) {
    const std::vector<Drawing> pages = problem_pages(problems, {.columns = columns});
    ASSERT_EQ(pages.size(), 2U);
    EXPECT_THAT(text_in(pages[0], Typeface::board), Contains(U'帅').Times(on_first_page));
    EXPECT_THAT(text_in(pages[1], Typeface::text),
                AllOf(Contains(U'名').Times(10 - on_first_page), Not(Contains(U'妙'))));
  }
  EXPECT_THAT(text_in(answer_pages(problems, {}).at(0), Typeface::text), Contains(U'妙').Times(10));
}

TEST(Worksheet, ShortensALongTitleByWhatAllShare) {
  const Board board = board_of("3k5/9/9/9/9/9/9/9/R8/4K4 w");
  const std::string book = "一本名字很长很长的古谱的新版";
  const std::vector<SheetProblem> problems{{board, book + " 第01局 气吞关右", ""},
                                           {board, book + " 第02局 马蹀阏氏", ""}};
  const auto text_with = [&](int columns) {
    return to_utf8(text_in(problem_pages(problems, {.columns = columns}).at(0), Typeface::text));
  };
  EXPECT_THAT(text_with(3), HasSubstr("…第01局气吞关右"));
  EXPECT_THAT(text_with(2), HasSubstr(book + "第01局气吞关右"));
}

}  // namespace chuhe
