#include "pictures/draw/board_drawing.hpp"

#include "core/fen.hpp"
#include "core/text/names.hpp"
#include "pictures/draw/lettering.hpp"
#include "tables/geometry.hpp"

namespace chuhe {
namespace {

constexpr double kGridStep = 100;
constexpr double kPieceRadius = 45;
constexpr double kGridLineWidth = 2;
constexpr double kCaptionSize = 42;
constexpr double kCaptionWidth = 860;
constexpr double kCaptionLeading = 58;

constexpr Ink kShadowInk{0x000000, 22};

struct BoardInks {
  Ink paper;
  Ink lines;
  Ink caption;
  Ink last_move;
  Ink marks;
  Ink arrows;
  PerSide<Ink> discs;
  PerSide<Ink> faces;
};

constexpr BoardInks kColourInks{.paper = {0xEFD5A3},
                                .lines = {0x6B4423},
                                .caption = {0x3A2412},
                                .last_move = {0x1F6FC0},
                                .marks = {0xE06A00},
                                .arrows = {0x1B7F3B, 80},
                                .discs = {Ink{0xFFF6E0}, Ink{0xFFF6E0}},
                                .faces = {Ink{0xB3261E}, Ink{0x1D1D1F}}};
// As in books, Red's pieces are hollow and Black's solid.
constexpr BoardInks kPrintInks{.paper = kWhiteInk,
                               .lines = kBlackInk,
                               .caption = kBlackInk,
                               .last_move = kBlackInk,
                               .marks = kBlackInk,
                               .arrows = kBlackInk,
                               .discs = {kWhiteInk, kBlackInk},
                               .faces = {kBlackInk, kWhiteInk}};

// Two strokes that meet at `corner`, and run from it as far as `arms` says across and down.
void add_corner(Outline& outline, Point corner, Point arms, double width) {
  add_line(outline, corner, corner + Point{arms.x, 0}, width);
  add_line(outline, corner, corner + Point{0, arms.y}, width);
}

constexpr Point kDiagonalSteps[]{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

class BoardPainter {
 public:
  BoardPainter(const Board& board, const BoardLook& look)
      : board_(board),
        look_(look),
        inks_(look.style == BoardStyle::colour ? kColourInks : kPrintInks),
        margin_(look.has_numbers ? 110 : 70) {}

  Drawing paint(const BoardNotes& notes) && {
    const auto caption = notes.has_one_caption_line
                             ? std::vector{shortened_text(notes.caption, kCaptionSize, kCaptionWidth)}
                             : balanced_text(notes.caption, kCaptionSize, kCaptionWidth);
    const double board_height = 9 * kGridStep + 2 * margin_;
    drawing_.height = board_height + (caption.empty() ? 0 : 16 + kCaptionLeading * std::ssize(caption));
    drawing_.fill(inks_.paper);
    paint_grid();
    paint_river();
    if (look_.has_numbers) paint_numbers();
    for (const Square square : board_.occupied()) {
      if (look_.style == BoardStyle::colour) {
        drawing_.add({Disc{kPieceRadius + 0.5}, kShadowInk, place(square) + Point{1, 3.5}});
      }
      paint_piece(square);
    }
    if (notes.last_move) paint_last_move(notes.last_move);
    for (const Move move : notes.arrows) paint_arrow(move);
    for (const Square square : notes.marks) paint_mark(square);
    for (Point middle{kDrawnBoardWidth / 2.0, board_height + kCaptionSize - 4}; const std::u32string& line : caption) {
      add_centred_text(drawing_, line, middle, kCaptionSize, inks_.caption);
      middle.y += kCaptionLeading;
    }
    return std::move(drawing_);
  }

 private:
  // Half a line off centre, so that lines cover whole pixels at the usual width and at half of it.
  Point place(double column, double row) const {
    return Point{(kDrawnBoardWidth - 8 * kGridStep) / 2, margin_} + Point{column, row} * kGridStep +
           Point{kGridLineWidth, kGridLineWidth} * 0.5;
  }
  Point place(Square square) const {
    return look_.bottom == Side::red ? place(square.file(), 9 - square.rank())
                                     : place(8 - square.file(), square.rank());
  }

  void paint_glyph(char32_t character, Point centre, double size, Ink ink) {
    const Glyph glyph{Typeface::board, character};
    const double scale = size / Glyph::kSize;
    drawing_.add({glyph, ink, centre - glyph.centre() * scale, scale});
  }

  void paint_grid() {
    Outline lines;
    const auto join = [&](Point from, Point to) { add_line(lines, from, to, kGridLineWidth); };
    for (int row = 0; row < kRankCount; ++row) join(place(0, row), place(8, row));
    for (const int column : {0, 8}) join(place(column, 4), place(column, 5));
    for (int column = 0; column < kFileCount; ++column) {
      for (const int row : {0, 5}) join(place(column, row), place(column, row + 4));
    }
    for (const int row : {0, 7}) {
      for (const int column : {3, 5}) join(place(column, row), place(8 - column, row + 2));
    }
    add_corner(lines, place(-0.1, -0.1), Point{8.2, 9.2} * kGridStep, 3 * kGridLineWidth);
    add_corner(lines, place(8.1, 9.1), Point{-8.2, -9.2} * kGridStep, 3 * kGridLineWidth);
    const Board start = Position::start().board();
    for (const Square square : start.pieces(PieceType::cannon) | start.pieces(PieceType::pawn)) {
      for (const Point step : kDiagonalSteps) {
        const Point corner = place(square) + step * 8;
        if (corner.x > place(0, 0).x && corner.x < place(8, 0).x) add_corner(lines, corner, step * 14, kGridLineWidth);
      }
    }
    drawing_.add({lines, inks_.lines});
  }

  void paint_river() {
    if (look_.faces == PieceFaces::pictures) return;
    const std::u32string_view words = look_.faces == PieceFaces::traditional ? U"楚河漢界" : U"楚河汉界";
    for (int index = 0; const double column : {1.5, 2.5, 5.5, 6.5}) {
      paint_glyph(words[index++], place(column, 4.5), 54, inks_.lines);
    }
  }

  // Each side counts the files from its own right.
  void paint_numbers() {
    for (const Side side : kSides) {
      const bool is_below = side == look_.bottom;
      const bool is_chinese = side == Side::red && look_.faces != PieceFaces::pictures;
      for (int column = 0;
           const char32_t number : std::u32string_view(is_chinese ? U"一二三四五六七八九" : U"123456789")) {
        paint_glyph(number, is_below ? place(8 - column, 9.79) : place(column, -0.79), 38, inks_.lines);
        ++column;
      }
    }
  }

  void paint_piece(Square square) {
    const Piece piece = board_.at(square);
    const Point centre = place(square);
    const Ink face = inks_.faces[piece.side()];
    const bool is_colour = look_.style == BoardStyle::colour;
    drawing_.add({Disc{kPieceRadius}, inks_.lines, centre});
    drawing_.add({Disc{kPieceRadius - (is_colour ? 2 : 3)}, inks_.discs[piece.side()], centre});
    if (is_colour) drawing_.add({Disc{38.5, 36.5}, face, centre});
    if (look_.faces == PieceFaces::pictures) {
      paint_glyph(fen_letter({Side::red, piece.type()}), centre, is_colour ? 56 : 62, face);
    } else {
      const Script script = look_.faces == PieceFaces::traditional ? Script::traditional : Script::simplified;
      paint_glyph(chinese_character(piece, script), centre, is_colour ? 57 : 65, face);
    }
  }

  void paint_last_move(Move move) {
    Outline corners;
    for (const Point step : kDiagonalSteps) {
      add_corner(corners, place(move.from()) + step * 32, step * -12, 4);
      add_corner(corners, place(move.to()) + step * 46, step * -16, 4);
    }
    drawing_.add({corners, inks_.last_move});
  }

  void paint_mark(Square square) {
    if (board_.at(square)) {
      const bool is_print = look_.style == BoardStyle::print;
      return drawing_.add({Disc{54, is_print ? 49 : kPieceRadius}, inks_.marks, place(square)});
    }
    drawing_.add({Disc{24}, inks_.paper, place(square)});
    drawing_.add({Disc{20, 13}, inks_.marks, place(square)});
  }

  // It keeps clear of the characters at both its ends, and passes under a cannon's screen.
  void paint_arrow(Move move) {
    const bool is_print = look_.style == BoardStyle::print;
    const Point along = (place(move.to()) - place(move.from())).unit();
    const Point tail = place(move.from()) + along * (board_.at(move.from()) ? 34 : 0);
    const Point tip = place(move.to()) - along * (board_.at(move.to()) ? 28 : 4);
    const auto arrow = [&](double border) {
      const Point neck = tip - along * (36 + border);
      const Point shaft = along.aside() * ((is_print ? 4.5 : 8) + border);
      const Point barb = along.aside() * ((is_print ? 16 : 23) + 1.8 * border);
      const Point end = tail - along * border;
      Outline outline;
      add_polygon(outline, {end - shaft, neck - shaft, neck - barb, tip + along * (2.4 * border), neck + barb,
                            neck + shaft, end + shaft});
      return outline;
    };
    if (is_print) drawing_.add({arrow(3), inks_.paper});
    drawing_.add({arrow(0), inks_.arrows});
    if (!kCross[move.from()].contains(move.to())) return;
    for (const Square screen : between(move.from(), move.to()) & board_.occupied()) paint_piece(screen);
  }

  const Board& board_;
  const BoardLook& look_;
  const BoardInks& inks_;
  double margin_;  // above and below the grid
  Drawing drawing_{kDrawnBoardWidth, 0};
};

}  // namespace

Drawing board_drawing(const Board& board, const BoardLook& look, const BoardNotes& notes) {
  Drawing drawing = BoardPainter(board, look).paint(notes);
  drawing.description = to_fen(setup_of(board, Position::start()));
  return drawing;
}

}  // namespace chuhe
