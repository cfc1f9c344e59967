#pragma once

// What a written move means on a board.

#include <cstdint>

#include "core/board.hpp"
#include "core/move.hpp"
#include "core/notation/written_move.hpp"
#include "core/result.hpp"

namespace chuhe {

// ICCS ranks run 0-9, but Fairy-Stockfish and the sites built on it write 1-10.
enum class RankBase : std::uint8_t { zero, one };

// Empty if a point is off the board.
std::optional<Move> move_between(const CoordinateMove& points, RankBase base);

// The legal moves that fit, the front piece's first. Files often name a tandem piece by its file alone and leave it to
// legality to say which is meant, so there may be more than one.
MoveList matching_moves(const Board& board, const WrittenMove& written, RankBase base = RankBase::zero);

// The one legal move that fits, or words that follow the move's text: "is illegal: ...", "is ambiguous: ...".
Result<Move> read_move(const Board& board, const WrittenMove& written, RankBase base = RankBase::zero);

// Words that follow text in which scan_move() found nothing: "is not a move: ...".
Phrase why_not_a_move(std::u32string_view word);

}  // namespace chuhe
