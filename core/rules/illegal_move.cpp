#include "core/rules/illegal_move.hpp"

#include "core/attacks.hpp"
#include "core/legal_moves.hpp"
#include "core/text/names.hpp"

namespace chuhe {
namespace {

Phrase why_slider_cannot_reach(const Board& board, Move move) {
  const Piece piece = board.at(move.from());
  if (!kCross[move.from()].contains(move.to())) {
    return phrase("a {} moves along one file or rank", "{}只能沿直线走", kind_of(piece));
  }
  const Bitboard in_the_way = between(move.from(), move.to()) & board.occupied();
  if (piece.type() == PieceType::cannon && board.is_capture(move)) {
    return phrase("a cannon captures over exactly one screen, and here there are {}",
                  "炮吃子必须恰好隔一个炮架，这里隔了 {} 个", in_the_way.count());
  }
  return phrase("the {0}'s way is blocked on {1}", "{0}的去路被{2}挡住", kind_of(piece), name_of(in_the_way.first()),
                name_at(board.at(in_the_way.first()), in_the_way.first()));
}

Phrase why_out_of_reach(const Board& board, Move move) {
  const Piece piece = board.at(move.from());
  const bool leaves_palace = !palace(piece.side()).contains(move.to());
  switch (piece.type()) {
    case PieceType::king:
      if (leaves_palace) return {"the general cannot leave the palace", "将帅不能出九宫"};
      return {"the general moves one point along a file or rank", "将帅每次只能直走或横走一步"};
    case PieceType::advisor:
      if (leaves_palace) return phrase("an {} cannot leave the palace", "{}不能出九宫", kind_of(piece));
      return phrase("an {} moves one point diagonally", "{}每次只能斜走一步", kind_of(piece));
    case PieceType::elephant:
      if (move.to().half() != piece.side()) {
        return phrase("an {} cannot cross the river", "{}不能过河", kind_of(piece));
      }
      if (!elephant_attacks(piece.side(), move.from(), Bitboard{}).contains(move.to())) {
        return phrase("an {} moves exactly two points diagonally", "{}走田字", kind_of(piece));
      }
      return phrase("the {0}'s eye is blocked on {1}", "塞{0}眼", kind_of(piece),
                    name_of(elephant_eye(move.from(), move.to())));
    case PieceType::horse:
      if (!kHorseLeaps[move.from()].contains(move.to())) {
        return {"a horse moves one point straight and then one diagonally", "马要走日字"};
      }
      return phrase("the horse's leg is blocked on {}", "蹩马腿", name_of(horse_leg(move.from(), move.to())));
    case PieceType::pawn:
      if (move.from().half() == piece.side()) {
        return {"a pawn moves one point forward until it has crossed the river", "兵卒过河之前只能向前走一步"};
      }
      return {"a pawn moves one point forward or sideways, never back", "兵卒只能向前或横走一步，不能后退"};
    default: return why_slider_cannot_reach(board, move);
  }
}

Phrase why_general_is_exposed(const Board& board, Move move) {
  const Side us = board.side_to_move();
  const Board after = board.after(move);
  const Square attacker = checkers(after, us).first();
  if (attacker == after.king(opponent(us))) {
    return phrase("it leaves the generals facing each other on the {}-file", "走后将帅照面", name_of(attacker).front());
  }
  return phrase("it leaves {} in check from {}", "走后{}被{}将军", name_of(Piece(us, PieceType::king)),
                name_at(after.at(attacker), attacker));
}

}  // namespace

Phrase why_illegal(const Board& board, Move move) {
  assert(!is_legal(board, move));
  const Side us = board.side_to_move();
  const Piece piece = board.at(move.from());
  if (!piece) return phrase("there is no piece on {}", "{} 上没有棋子", name_of(move.from()));
  if (piece.side() != us) {
    return phrase("it moves {} on {}'s turn", "走的是{}，但现在轮到{}走棋", name_of(piece), name_of(us));
  }
  if (move.from() == move.to()) return {"the piece stays where it is", "棋子没有移动"};
  if (board.pieces(us).contains(move.to())) {
    return phrase("{0} is already on {1}", "落点上有己方的{2}", name_of(board.at(move.to())), name_of(move.to()),
                  kind_of(board.at(move.to())));
  }
  if (!reach(board, move.from()).contains(move.to())) return why_out_of_reach(board, move);
  return why_general_is_exposed(board, move);
}

}  // namespace chuhe
