#include "core/text/names.hpp"

#include <string_view>

#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

constexpr std::string_view kLowerLetters = "kabnrcp";

}  // namespace

std::string name_of(Square square) {
  return {static_cast<char>('a' + square.file()), static_cast<char>('0' + square.rank())};
}

Phrase name_of(Side side) { return side == Side::red ? Phrase{"Red", "红方"} : Phrase{"Black", "黑方"}; }

Phrase kind_of(Piece piece) {
  static constexpr PerPieceType<const char*> kNames{"general", "advisor", "elephant", "horse",
                                                    "chariot", "cannon",  "pawn"};
  return {kNames[piece.type()], to_utf8(std::u32string{chinese_character(piece, Script::simplified)})};
}

Phrase name_of(Piece piece) { return phrase("{}'s {}", "{}的{}", name_of(piece.side()), kind_of(piece)); }

Phrase name_at(Piece piece, Square point) {
  constexpr std::u32string_view kRedNumerals = U"九八七六五四三二一";
  const Phrase kind = kind_of(piece);
  if (piece.type() == PieceType::king) return phrase("the {}", "{}", kind);
  const int file = point.file();
  const bool is_crossed_pawn = piece.type() == PieceType::pawn && point.half() != piece.side();
  const std::string numeral =
      piece.side() == Side::red ? to_utf8(kRedNumerals.substr(file, 1)) : std::to_string(file + 1);
  const std::string place = piece.type() == PieceType::advisor ? ""
                            : is_crossed_pawn                  ? "过河"
                            : file == 4                        ? "中"
                            : file == 0 || file == 8           ? "边"
                                                               : numeral + "路";
  return {fmt::format("the {} on {}", kind.english, name_of(point)), place + kind.chinese};
}

char32_t chinese_character(Piece piece, Script script) {
  // In the order of Piece::index(): Red's and Black's of each type.
  const std::u32string_view all =
      script == Script::simplified ? U"帅将仕士相象马马车车炮炮兵卒" : U"帥將仕士相象馬馬車車炮炮兵卒";
  return all[piece.index()];
}

char fen_letter(Piece piece) {
  const char letter = kLowerLetters[static_cast<std::size_t>(piece.type())];
  return piece.side() == Side::red ? static_cast<char>(letter - 'a' + 'A') : letter;
}

std::optional<PieceType> piece_type_of_letter(char32_t letter) {
  if (!is_letter(letter)) return std::nullopt;
  const char lower = static_cast<char>(ascii_lower(letter));
  if (lower == 'e') return PieceType::elephant;
  if (lower == 'h') return PieceType::horse;
  const std::size_t index = kLowerLetters.find(lower);
  if (index == std::string_view::npos) return std::nullopt;
  return static_cast<PieceType>(index);
}

std::optional<PieceType> piece_type_of(char32_t symbol) {
  switch (symbol) {
    case U'帅':
    case U'帥':
    case U'将':
    case U'將': return PieceType::king;
    case U'仕':
    case U'士': return PieceType::advisor;
    case U'相':
    case U'象': return PieceType::elephant;
    case U'马':
    case U'馬':
    case U'傌':
    case U'㐷': return PieceType::horse;
    case U'车':
    case U'車':
    case U'俥':
    case U'伡': return PieceType::chariot;
    case U'炮':
    case U'砲':
    case U'包': return PieceType::cannon;
    case U'兵':
    case U'卒': return PieceType::pawn;
    default: return piece_type_of_letter(symbol);
  }
}

}  // namespace chuhe
