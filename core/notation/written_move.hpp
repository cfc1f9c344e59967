#pragma once

// Recognising a move in text. What it means depends on a board, which is read_move.hpp's job.

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

#include "tables/piece.hpp"

namespace chuhe {

// ICCS: h2e2. The ranks are as written, since some programs count them from 1.
struct CoordinateMove {
  int from_file;
  int from_rank;
  int to_file;
  int to_rank;
};

// Chinese, WXF and Vietnamese, which are one notation in three alphabets: 炮二平五, C2.5, P2-5.
struct RelativeMove {
  enum class Place : std::uint8_t { unstated, front, middle, rear, ordinal };
  enum class Direction : std::uint8_t { forward, backward, sideways };

  PieceType type = PieceType::pawn;
  int file = 0;  // 1-9 from the mover's right, or 0 if not given
  Place place = Place::unstated;
  int ordinal = 0;
  Direction direction = Direction::forward;
  int number = 0;
  bool is_vietnamese = false;
};

// As in Western chess: Che2, E0a2, cxc5. The ranks are as written.
struct AlgebraicMove {
  PieceType type = PieceType::pawn;
  std::optional<int> from_file;
  std::optional<int> from_rank;
  int to_file = 0;
  int to_rank = 0;
};

using WrittenMove = std::variant<CoordinateMove, RelativeMove, AlgebraicMove>;

struct ScannedMove {
  WrittenMove move;
  std::size_t length;
};

// The move at the very start of `text`, which has been through plain_form().
std::optional<ScannedMove> scan_move(std::u32string_view text);

// Vietnamese gives WXF's P, C, B, "." and "-" other meanings, so scan_move() takes it only where WXF makes no sense. If
// it has taken one move of a game so, the others are to be scanned again with this.
std::optional<ScannedMove> scan_vietnamese(std::u32string_view text);
bool is_in_vietnamese(const WrittenMove& move);

// The same for a whole word in algebraic notation. It is apart because much prose would pass for it, and E0a2 for ICCS.
std::optional<ScannedMove> scan_algebraic(std::u32string_view text);

// Whether a word that is no move was probably meant as one: 炮二平十, h2j2.
bool resembles_move(std::u32string_view word);

}  // namespace chuhe
