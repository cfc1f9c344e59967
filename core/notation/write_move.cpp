#include "core/notation/write_move.hpp"

#include "core/notation/tandem.hpp"
#include "core/notation/written_move.hpp"
#include "core/text/names.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

using Direction = RelativeMove::Direction;
using Place = RelativeMove::Place;

Place place_to_write(PieceType type, const Tandem& tandem) {
  // Of two advisors or elephants on a file, only one can go forward and only the other back.
  if (tandem.on_file < 2 || is_guard(type)) return Place::unstated;
  if (tandem.in_all > 3) return Place::ordinal;
  if (tandem.from_front == 1) return Place::front;
  return tandem.from_front == tandem.on_file ? Place::rear : Place::middle;
}

RelativeMove describe(const Board& board, Move move) {
  const Piece piece = board.at(move.from());
  const Side side = piece.side();
  const Tandem tandem = tandem_of(board, move.from());
  const int advance = move.to().seen_by(side).rank() - move.from().seen_by(side).rank();
  const Direction vertical = advance > 0 ? Direction::forward : Direction::backward;
  const bool counts_points = advance != 0 && moves_straight(piece.type());
  return {.type = piece.type(),
          .file = file_number(side, move.from().file()),
          .place = place_to_write(piece.type(), tandem),
          .ordinal = tandem.ordinal,
          .direction = advance == 0 ? Direction::sideways : vertical,
          .number = counts_points ? distance(advance, 0) : file_number(side, move.to().file())};
}

std::string to_wxf(const RelativeMove& move) {
  constexpr PerPieceType<char> kLetters{'K', 'A', 'E', 'H', 'R', 'C', 'P'};
  const KeyedArray<Place, char, 5> which{static_cast<char>('0' + move.file), '+', '.', '-',
                                         static_cast<char>('a' + move.ordinal - 1)};
  constexpr KeyedArray<Direction, char, 3> kDirections{'+', '-', '.'};
  return {kLetters[move.type], which[move.place], kDirections[move.direction], static_cast<char>('0' + move.number)};
}

std::string to_chinese(const RelativeMove& move, Side side, Script script) {
  const auto numeral = [](Side whose, int number) {
    return std::u32string_view(whose == Side::red ? U"一二三四五六七八九" : U"１２３４５６７８９")[number - 1];
  };
  const bool simplified = script == Script::simplified;
  const char32_t piece = chinese_character(Piece(side, move.type), script);
  const KeyedArray<Direction, char32_t, 3> directions{simplified ? U'进' : U'進', U'退', U'平'};
  const KeyedArray<Place, char32_t, 5> places{0, U'前', U'中', simplified ? U'后' : U'後',
                                              numeral(Side::red, move.ordinal)};
  std::u32string text = move.place == Place::unstated ? std::u32string{piece, numeral(side, move.file)}
                                                      : std::u32string{places[move.place], piece};
  text += {directions[move.direction], numeral(side, move.number)};
  return to_utf8(text);
}

}  // namespace

std::string to_iccs(Move move) { return name_of(move.from()) + name_of(move.to()); }

std::string write_move(const Board& board, Move move, Notation notation) {
  if (notation == Notation::iccs) return to_iccs(move);
  if (notation == Notation::wxf) return to_wxf(describe(board, move));
  return to_chinese(describe(board, move), board.side_to_move(),
                    notation == Notation::chinese ? Script::simplified : Script::traditional);
}

std::vector<std::string> write_line(const Board& board, std::span<const Move> line, Notation notation) {
  std::vector<std::string> written;
  Board current = board;
  for (const Move move : line) {
    written.push_back(write_move(current, move, notation));
    current.play(move);
  }
  return written;
}

}  // namespace chuhe
