#include "core/notation/read_move.hpp"

#include <algorithm>

#include "core/legal_moves.hpp"
#include "core/notation/tandem.hpp"
#include "core/notation/write_move.hpp"
#include "core/rules/illegal_move.hpp"
#include "core/text/names.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

using Direction = RelativeMove::Direction;
using Place = RelativeMove::Place;

bool names_piece_on(const Board& board, const RelativeMove& written, Square square) {
  if (written.file != 0 && square.file() != file_of_number(board.side_to_move(), written.file)) return false;
  if (written.place == Place::unstated) return true;
  const Tandem tandem = tandem_of(board, square);
  if (tandem.on_file < 2) return false;
  switch (written.place) {
    case Place::front: return tandem.from_front == 1;
    case Place::middle: return tandem.on_file % 2 == 1 && tandem.from_front == (tandem.on_file + 1) / 2;
    case Place::rear: return tandem.from_front == tandem.on_file;
    default: return written.ordinal == (written.file != 0 ? tandem.from_front : tandem.ordinal);
  }
}

Bitboard named_pieces(const Board& board, const RelativeMove& written) {
  Bitboard named;
  for (const Square square : board.pieces(board.side_to_move(), written.type)) {
    if (names_piece_on(board, written, square)) named |= Bitboard::of(square);
  }
  return named;
}

std::optional<Square> target_of(Side side, const RelativeMove& written, Square from) {
  int file = file_of_number(side, written.number);
  int ranks = 0;
  if (written.direction != Direction::sideways) {
    if (moves_straight(written.type)) {
      file = from.file();
      ranks = written.number;
    } else if (written.type == PieceType::horse) {
      ranks = distance(file, from.file()) == 1 ? 2 : 1;
    } else {
      ranks = written.type == PieceType::elephant ? 2 : 1;
    }
  }
  const int rank = from.rank() + ((written.direction == Direction::forward) == (side == Side::red) ? ranks : -ranks);
  if (!on_board(file, rank)) return std::nullopt;
  return Square(File{file}, Rank{rank});
}

MoveList algebraic_candidates(const Board& board, const AlgebraicMove& written, RankBase base) {
  MoveList moves;
  const int to_rank = written.to_rank - static_cast<int>(base);
  if (!on_board(written.to_file, to_rank)) return moves;
  const Square to(File{written.to_file}, Rank{to_rank});
  Bitboard movers = board.pieces(board.side_to_move(), written.type);
  // XBoard gives a pawn's file whenever it steps sideways, so without one a step forward is meant, if there is one.
  for (const Square from : movers& kFiles[to.file()]) {
    const bool is_bare_pawn = written.type == PieceType::pawn && !written.from_file && !written.from_rank;
    if (is_bare_pawn && is_legal(board, {from, to})) movers = Bitboard::of(from);
  }
  for (const Square from : movers) {
    const int rank = from.rank() + static_cast<int>(base);
    if (written.from_file.value_or(from.file()) == from.file() && written.from_rank.value_or(rank) == rank) {
      moves.push_back({from, to});
    }
  }
  return moves;
}

// Every pair of points that the text could stand for, legal or not.
MoveList candidates(const Board& board, const WrittenMove& written, RankBase base) {
  if (const auto* algebraic = std::get_if<AlgebraicMove>(&written)) {
    return algebraic_candidates(board, *algebraic, base);
  }
  MoveList moves;
  if (const auto* points = std::get_if<CoordinateMove>(&written)) {
    if (const auto move = move_between(*points, base)) moves.push_back(*move);
    return moves;
  }
  const auto& relative = std::get<RelativeMove>(written);
  const Side side = board.side_to_move();
  // Seen from the far side of the board, the front piece comes first.
  Bitboard seen_by_enemy;
  for (const Square from : named_pieces(board, relative)) seen_by_enemy |= Bitboard::of(from.seen_by(opponent(side)));
  for (const Square seen : seen_by_enemy) {
    const Square from = seen.seen_by(opponent(side));
    if (const auto to = target_of(side, relative, from)) moves.push_back({from, *to});
  }
  return moves;
}

Phrase why_no_candidate(const Board& board, const WrittenMove& written, RankBase base) {
  if (const auto* algebraic = std::get_if<AlgebraicMove>(&written)) {
    const Piece piece(board.side_to_move(), algebraic->type);
    return phrase("{} has no {} that can go there", "{}没有能走到那里的{}", name_of(piece.side()), kind_of(piece));
  }
  const auto* relative = std::get_if<RelativeMove>(&written);
  if (relative == nullptr) {
    return phrase("ranks run from {} to {}", "横线的编号是 {} 到 {}", static_cast<int>(base),
                  static_cast<int>(base) + 9);
  }
  const Piece piece(board.side_to_move(), relative->type);
  if (named_pieces(board, *relative)) return phrase("{} would leave the board", "{}会走出棋盘", name_of(piece));
  if (relative->place == Place::unstated) {
    return phrase("{} has no {} on file {}", "{0}在第 {2} 路没有{1}", name_of(piece.side()), kind_of(piece),
                  relative->file);
  }
  return phrase("{} has no {}s standing one behind another as the move says", "{}没有如着法所说在同一路上前后相叠的{}",
                name_of(piece.side()), kind_of(piece));
}

}  // namespace

std::optional<Move> move_between(const CoordinateMove& points, RankBase base) {
  const int from_rank = points.from_rank - static_cast<int>(base);
  const int to_rank = points.to_rank - static_cast<int>(base);
  if (!on_board(points.from_file, from_rank) || !on_board(points.to_file, to_rank)) return std::nullopt;
  return Move({File{points.from_file}, Rank{from_rank}}, {File{points.to_file}, Rank{to_rank}});
}

MoveList matching_moves(const Board& board, const WrittenMove& written, RankBase base) {
  MoveList legal;
  for (const Move move : candidates(board, written, base)) {
    if (is_legal(board, move)) legal.push_back(move);
  }
  return legal;
}

Result<Move> read_move(const Board& board, const WrittenMove& written, RankBase base) {
  const MoveList legal = matching_moves(board, written, base);
  if (legal.size() == 1) return legal[0];
  if (legal.size() > 1) {
    return phrase("is ambiguous: it could be {} or {}", "有歧义：可能是 {}，也可能是 {}", to_iccs(legal[0]),
                  to_iccs(legal[1]));
  }
  const MoveList illegal = candidates(board, written, base);
  return phrase("is illegal: {}", "不合规则：{}",
                illegal.empty() || (illegal.size() > 1 && std::holds_alternative<AlgebraicMove>(written))
                    ? why_no_candidate(board, written, base)
                    : why_illegal(board, illegal[0]));
}

Phrase why_not_a_move(std::u32string_view word) {
  if (word.size() >= 4 && is_letter(word[0]) && is_digit(word[1]) && is_letter(word[word.size() - 2])) {
    return {"is not a move: files run from a to i and ranks from 0 to 9", "不是着法：纵线是 a 到 i，横线是 0 到 9"};
  }
  return {"is not a move: write it like h2e2, C2.5 or 炮二平五", "不是着法：请写成 炮二平五、h2e2 或 C2.5 的样子"};
}

}  // namespace chuhe
