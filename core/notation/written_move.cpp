#include "core/notation/written_move.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text/names.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

using Direction = RelativeMove::Direction;
using Place = RelativeMove::Place;

constexpr bool is_ascii(char32_t symbol) { return symbol < 0x80; }

char32_t symbol_at(std::u32string_view text, std::size_t index) { return index < text.size() ? text[index] : U'\0'; }

// 1 to 9, or 0 for anything else.
int number_of(char32_t symbol) {
  if (is_ascii(symbol)) return is_digit(symbol) ? static_cast<int>(symbol - '0') : 0;
  const std::size_t index = std::u32string_view(U"一二三四五六七八九").find(symbol);
  return index == std::u32string_view::npos ? 0 : static_cast<int>(index) + 1;
}

std::optional<Direction> direction_of(char32_t symbol) {
  switch (symbol) {
    case U'进':
    case U'進':
    case U'上':
    case U'+': return Direction::forward;
    case U'退':
    case U'下':
    case U'-': return Direction::backward;
    case U'平':
    case U'.':
    case U'=': return Direction::sideways;
    default: return std::nullopt;
  }
}

Place place_of(char32_t symbol) {
  switch (symbol) {
    case U'前':
    case U'f':
    case U'F':
    case U'+': return Place::front;
    case U'中':
    case U'.':
    case U'=': return Place::middle;
    case U'后':
    case U'後':
    case U'r':
    case U'R':
    case U'-': return Place::rear;
    default: return Place::unstated;
  }
}

// 炮二, C2, C+, Cf or Pa.
std::optional<RelativeMove> piece_then_which(PieceType type, char32_t which) {
  RelativeMove move{.type = type, .file = number_of(which), .place = place_of(which)};
  if (const char32_t letter = ascii_lower(which); letter >= 'a' && letter <= 'e') {
    move.place = Place::ordinal;
    move.ordinal = static_cast<int>(letter - 'a') + 1;
  }
  if (move.file == 0 && move.place == Place::unstated) return std::nullopt;
  return move;
}

// 前炮, +C, fC, 二兵 or 2P; or, with a pawn's file instead of its name, 前七, +7 or 27.
std::optional<RelativeMove> which_then_piece(char32_t which, char32_t piece_or_file) {
  RelativeMove move{.file = number_of(piece_or_file), .place = place_of(which), .ordinal = number_of(which)};
  if (move.ordinal >= 1 && move.ordinal <= 5) move.place = Place::ordinal;
  const auto type = piece_type_of(piece_or_file);
  if (move.place == Place::unstated || (!type && move.file == 0)) return std::nullopt;
  move.type = type.value_or(PieceType::pawn);
  return move;
}

std::optional<ScannedMove> scan_relative(std::u32string_view text) {
  if (text.size() < 4) return std::nullopt;
  // R is a chariot, unless a piece follows it: then it is "rear".
  const bool is_rear = ascii_lower(text[0]) == 'r' && piece_type_of_letter(text[1]);
  const auto type = is_rear ? std::nullopt : piece_type_of(text[0]);
  if (!type && is_letter(text[0]) && !is_letter(text[1])) return std::nullopt;  // "f1-2"
  auto move = type ? piece_then_which(*type, text[1]) : which_then_piece(text[0], text[1]);
  if (!move) return std::nullopt;
  // Only pawns can be three to a file. This also keeps opening names such as 中炮进三兵 from reading as moves.
  if ((move->place == Place::middle || move->place == Place::ordinal) && move->type != PieceType::pawn) {
    return std::nullopt;
  }

  std::size_t at = 2;
  if (!is_ascii(text[0]) && move->file == 0 && number_of(text[at]) != 0) {
    move->file = number_of(text[at++]);  // 前兵七平八
  }
  const auto direction = direction_of(symbol_at(text, at));
  move->number = number_of(symbol_at(text, at + 1));
  if (!direction || move->number == 0 || is_ascii(text[0]) != is_ascii(text[at])) return std::nullopt;
  move->direction = *direction;
  return ScannedMove{*move, at + 2};
}

std::optional<ScannedMove> scan_coordinates(std::u32string_view text) {
  std::size_t at = 0;
  const auto scan_point = [&](int& file, int& rank) {
    const char32_t letter = ascii_lower(symbol_at(text, at));
    if (letter < 'a' || letter > 'i' || !is_digit(symbol_at(text, at + 1))) return false;
    const bool is_ten = text[at + 1] == '1' && symbol_at(text, at + 2) == '0';
    file = static_cast<int>(letter - 'a');
    rank = is_ten ? 10 : static_cast<int>(text[at + 1] - '0');
    at += is_ten ? 3 : 2;
    return true;
  };
  CoordinateMove move{};
  if (!scan_point(move.from_file, move.from_rank)) return std::nullopt;
  if (symbol_at(text, at) == '-' || symbol_at(text, at) == 'x') ++at;
  if (!scan_point(move.to_file, move.to_rank)) return std::nullopt;
  return ScannedMove{move, at};
}

std::optional<PieceType> vietnamese_piece(char32_t letter) {
  switch (ascii_lower(letter)) {
    case 'x': return PieceType::chariot;
    case 'p': return PieceType::cannon;
    case 'm': return PieceType::horse;
    case 't':
    case 'v': return PieceType::elephant;
    case 's': return PieceType::advisor;
    case 'b':
    case 'c': return PieceType::pawn;
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<ScannedMove> scan_vietnamese(std::u32string_view text) {
  const auto type = vietnamese_piece(symbol_at(text, 0));
  if (!type) return std::nullopt;
  const bool is_king = ascii_lower(text[0]) == 't' && ascii_lower(symbol_at(text, 1)) == 'g';
  RelativeMove move{.type = is_king ? PieceType::king : *type, .is_vietnamese = true};
  std::size_t at = is_king ? 2 : 1;
  // Trước, giữa or sau, before or after the file.
  const auto scan_place = [&] {
    const std::size_t index = std::u32string_view(U"tgs").find(ascii_lower(symbol_at(text, at)));
    if (index == std::u32string_view::npos || move.place != Place::unstated) return;
    move.place = std::array{Place::front, Place::middle, Place::rear}[index];
    ++at;
  };
  scan_place();
  if (is_digit(symbol_at(text, at))) move.file = number_of(text[at++]);
  scan_place();
  const std::size_t sign = std::u32string_view(U"./-").find(symbol_at(text, at));
  move.number = is_digit(symbol_at(text, at + 1)) ? number_of(text[at + 1]) : 0;
  const bool says_which = is_king || move.file != 0 || move.place != Place::unstated;
  const char32_t next = symbol_at(text, at + 2);
  // A FEN may start "P8/9/", and a version number "v1.2.3".
  const bool runs_on =
      is_letter(next) || is_digit(next) || next == '/' || (next == '.' && is_digit(symbol_at(text, at + 3)));
  if (sign == std::u32string_view::npos || move.number == 0 || !says_which || runs_on) return std::nullopt;
  move.direction = std::array{Direction::forward, Direction::backward, Direction::sideways}[sign];
  return ScannedMove{move, at + 2};
}

bool is_in_vietnamese(const WrittenMove& move) {
  const auto* relative = std::get_if<RelativeMove>(&move);
  return relative != nullptr && relative->is_vietnamese;
}

std::optional<ScannedMove> scan_move(std::u32string_view text) {
  if (auto scanned = scan_coordinates(text)) return scanned;
  auto scanned = scan_relative(text);
  // Digits alone (27=8) are a move only as a whole word; in "12.3P.4" they are a move number.
  if (scanned && is_digit(text[0]) && is_digit(text[1])) {
    const char32_t next = symbol_at(text, scanned->length);
    if (is_digit(next) || is_letter(next) || direction_of(next)) return std::nullopt;
  }
  return scanned ? scanned : scan_vietnamese(text);
}

std::optional<ScannedMove> scan_algebraic(std::u32string_view text) {
  std::size_t at = 0;
  const auto scan_file = [&]() -> std::optional<int> {
    if (symbol_at(text, at) < 'a' || symbol_at(text, at) > 'i') return std::nullopt;
    return text[at++] - 'a';
  };
  const auto scan_rank = [&]() -> std::optional<int> {
    if (!is_digit(symbol_at(text, at))) return std::nullopt;
    const bool is_ten = text.substr(at, 2) == U"10";
    at += is_ten ? 2 : 1;
    return is_ten ? 10 : text[at - 1] - '0';
  };
  AlgebraicMove move;
  if (const char32_t first = symbol_at(text, 0); ascii_lower(first) != first && piece_type_of_letter(first)) {
    move.type = *piece_type_of_letter(text[at++]);
  }
  auto file = scan_file();
  auto rank = scan_rank();
  if (symbol_at(text, at) == 'x' || symbol_at(text, at) == '-') ++at;
  if (const auto second_file = scan_file()) {
    move.from_file = std::exchange(file, second_file);
    move.from_rank = std::exchange(rank, scan_rank());
  }
  if (symbol_at(text, at) == '+' || symbol_at(text, at) == '#') ++at;
  const char32_t next = symbol_at(text, at);
  if (!file || !rank || is_letter(next) || is_digit(next) || next == '-') return std::nullopt;
  move.to_file = *file;
  move.to_rank = *rank;
  return ScannedMove{move, at};
}

bool resembles_move(std::u32string_view word) {
  if (word.size() < 3 || word.size() > 6) return false;
  if (is_letter(word[0]) && is_digit(word[1])) return !is_digit(word[2]) || word.size() > 3;
  if (is_ascii(word[0]) || word.size() > 5) return false;
  // Any two of a piece, a direction and a number in their places.
  const bool has_piece = piece_type_of(word[0]) || piece_type_of(word[1]);
  const bool has_direction = !is_ascii(word[2]) && direction_of(word[2]);
  const bool has_numbers = number_of(word[1]) != 0 && number_of(word.back()) != 0;
  return has_piece ? has_direction || has_numbers : has_direction && has_numbers;
}

}  // namespace chuhe
