#include "core/rules/impossible_position.hpp"

#include <string>

#include "core/attacks.hpp"
#include "core/text/names.hpp"

namespace chuhe {
namespace {

using Fault = std::optional<Phrase>;

std::string point_names(Bitboard points) {
  std::string names;
  for (const Square point : points) names += (names.empty() ? "" : ", ") + name_of(point);
  return names;
}

Fault missing_general(const Board& board) {
  if (!board.occupied()) return Phrase{"the board is empty: neither side has a general", "棋盘是空的：双方都没有将帅"};
  for (const Side side : kSides) {
    if (board.pieces(side, PieceType::king)) continue;
    return phrase("{} has no {}", "{}没有{}", name_of(side), kind_of(Piece(side, PieceType::king)));
  }
  return std::nullopt;
}

Fault too_many_pieces(const Board& board) {
  for (const Side side : kSides) {
    for (const PieceType type : kPieceTypes) {
      const Bitboard pieces = board.pieces(side, type);
      if (pieces.count() <= kStartingCount[type]) continue;
      return phrase("{} has {} {}s ({}); a side has at most {}", "{}有 {} 个{}（{}），每方最多 {} 个", name_of(side),
                    pieces.count(), kind_of(Piece(side, type)), point_names(pieces), kStartingCount[type]);
    }
  }
  return std::nullopt;
}

Fault upside_down(const Board& board) {
  if (!palace(Side::black).contains(board.king(Side::red)) || !palace(Side::red).contains(board.king(Side::black))) {
    return std::nullopt;
  }
  return phrase(
      "the board is upside down: Red's general is at the top, on {}, but a FEN starts with Black's back rank and "
      "writes Red in capitals",
      "棋盘上下颠倒了：红帅在上方的 {}，而 FEN 应从黑方底线写起，红方用大写字母", name_of(board.king(Side::red)));
}

Phrase placement_rule(Piece piece, Square square) {
  const int rank = square.seen_by(piece.side()).rank();
  switch (piece.type()) {
    case PieceType::king: return {"it is outside the palace", "将帅不能出九宫"};
    case PieceType::advisor:
      return phrase("an {} keeps to the palace diagonals ({})", "{}只能在九宫的斜线上（{}）", kind_of(piece),
                    point_names(kReachable[piece]));
    case PieceType::elephant:
      if (square.half() != piece.side()) {
        return phrase("an {} cannot cross the river", "{}不能过河", kind_of(piece));
      }
      return phrase("an {} can reach only seven points ({})", "{}只能到达七个点（{}）", kind_of(piece),
                    point_names(kReachable[piece]));
    default:
      if (rank < 3) return {"it is behind the pawns' starting rank", "兵卒不能后退到起始位置之后"};
      return {"a pawn cannot change file before crossing the river", "兵卒过河之前不能横走"};
  }
}

Fault misplaced_piece(const Board& board) {
  for (const Square square : board.occupied()) {
    const Piece piece = board.at(square);
    if (can_stand_on(piece, square)) continue;
    return phrase("{} cannot stand on {}: {}", "{}不能在 {}：{}", name_of(piece), name_of(square),
                  placement_rule(piece, square));
  }
  return std::nullopt;
}

Fault doubled_pawns(const Board& board) {
  for (const Side side : kSides) {
    for (const Bitboard file : kFiles) {
      const Bitboard pawns = board.pieces(side, PieceType::pawn) & home_half(side) & file;
      if (pawns.count() < 2) continue;
      return phrase("{} has two pawns on one file ({}), but a pawn cannot change file before crossing the river",
                    "{}有两个未过河的兵卒在同一路（{}），而兵卒过河之前不能横走", name_of(side), point_names(pawns));
    }
  }
  return std::nullopt;
}

Fault capturable_general(const Board& board) {
  const Side waiting = opponent(board.side_to_move());
  const Bitboard attackers = checkers(board, waiting);
  if (!attackers) return std::nullopt;
  if (attackers & board.pieces(PieceType::king)) {
    return phrase("the generals face each other on the open {}-file ({})", "将帅照面",
                  name_of(board.king(waiting)).front(), point_names(board.pieces(PieceType::king)));
  }
  return phrase("{} is to move, but {} is in check from {}", "轮到{}走棋，但{}正被{}将军",
                name_of(board.side_to_move()), name_of(waiting),
                name_at(board.at(attackers.first()), attackers.first()));
}

}  // namespace

std::optional<Phrase> why_impossible(const Board& board) {
  // Each test may rely on those before it.
  for (const auto test :
       {missing_general, too_many_pieces, upside_down, misplaced_piece, doubled_pawns, capturable_general}) {
    if (Fault fault = test(board)) return fault;
  }
  return std::nullopt;
}

}  // namespace chuhe
