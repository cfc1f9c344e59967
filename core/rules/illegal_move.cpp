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
  return phrase("the {}'s way is blocked on {}", "{}的去路被 {} 的棋子挡住", kind_of(piece),
                name_of(in_the_way.first()));
}

Phrase why_out_of_reach(const Board& board, Move move) {
  const Piece piece = board.at(move.from());
  const bool leaves_palace = !palace(piece.side()).contains(move.to());
  switch (piece.type()) {
    case PieceType::king:
      if (leaves_palace) return {"the general cannot leave the palace", "将帅不能出九宫"};
      return {"the general moves one point along a file or rank", "将帅每次只能直走或横走一步"};
    case PieceType::advisor:
      if (leaves_palace) return {"an advisor cannot leave the palace", "士不能出九宫"};
      return {"an advisor moves one point diagonally", "士每次只能斜走一步"};
    case PieceType::elephant:
      if (move.to().half() != piece.side()) return {"an elephant cannot cross the river", "象不能过河"};
      if (!elephant_attacks(piece.side(), move.from(), Bitboard{}).contains(move.to())) {
        return {"an elephant moves exactly two points diagonally", "象要走田字"};
      }
      return phrase("the elephant's eye is blocked on {}", "象眼 {} 被塞住",
                    name_of(elephant_eye(move.from(), move.to())));
    case PieceType::horse:
      if (!kHorseLeaps[move.from()].contains(move.to())) {
        return {"a horse moves one point straight and then one diagonally", "马要走日字"};
      }
      return phrase("the horse's leg is blocked on {}", "马腿 {} 被蹩住", name_of(horse_leg(move.from(), move.to())));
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
    return phrase("it leaves the generals facing each other on the {}-file", "走后将帅在 {} 线上直接对面",
                  name_of(attacker).front());
  }
  return phrase("it leaves {} in check from the {} on {}", "走后{0}被 {2} 的{1}将军",
                name_of(Piece(us, PieceType::king)), kind_of(after.at(attacker)), name_of(attacker));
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
    return phrase("{} is already on {}", "{}已经在 {}", name_of(board.at(move.to())), name_of(move.to()));
  }
  if (!reach(board, move.from()).contains(move.to())) return why_out_of_reach(board, move);
  return why_general_is_exposed(board, move);
}

}  // namespace chuhe
