#include "search/exchange.hpp"

#include "core/attacks.hpp"

namespace chuhe {
namespace {

// The pieces that can still join a fight over one point. They are found afresh after each capture, because a cannon
// stops attacking when its screen leaves, just as a chariot or a horse may start to.
class Melee {
 public:
  Melee(const Board& board, Square target)
      : board_(board),
        target_(target),
        occupied_(board.occupied()),
        lines_{board.line<Axis::rank>(target), board.line<Axis::file>(target)} {}

  void remove(Square square) {
    occupied_ ^= Bitboard::of(square);
    if (square.rank() == target_.rank()) lines_.rank ^= 1U << square.file();
    if (square.file() == target_.file()) lines_.file ^= 1U << square.rank();
  }

  // All of `side`'s attackers of the cheapest kind that it has.
  Bitboard cheapest_attackers(Side side) const {
    using enum PieceType;
    const Bitboard ours = board_.pieces(side) & occupied_;
    const auto may_enter = [&](PieceType type) { return kReachable[Piece(side, type)].contains(target_); };
    if (const Bitboard found = ours & board_.pieces(pawn) & kPawnAttackers[side][target_]) return found;
    if (may_enter(advisor)) {
      if (const Bitboard found = ours & board_.pieces(advisor) & advisor_attacks(side, target_)) return found;
    }
    if (may_enter(elephant)) {
      if (const Bitboard found = ours & board_.pieces(elephant) & elephant_attacks(side, target_, occupied_)) return found;
    }
    if (const Bitboard found = ours & board_.pieces(horse) & horse_origins(target_, occupied_)) return found;
    if (ours & kCross[target_] & (board_.pieces(cannon) | board_.pieces(chariot))) {
      const SliderRays rays = slider_rays(target_, lines_);
      if (const Bitboard found = ours & board_.pieces(cannon) & rays.jump) return found;
      if (const Bitboard found = ours & board_.pieces(chariot) & rays.slide) return found;
    }
    return may_enter(king) ? ours & board_.pieces(king) & king_attacks(side, target_) : Bitboard{};
  }

  bool faces_king_of(Side side) const {
    const Square king = board_.king(side);
    return king.file() == target_.file() && !(between(king, target_) & occupied_);
  }

 private:
  const Board& board_;
  Square target_;
  Bitboard occupied_;
  Cross lines_;
};

}  // namespace

bool exchange_gains(const Board& board, Move move, int threshold) {
  // How far the side that has just captured is past what it needs, if the exchange stops here.
  int surplus = kExchangeValue[board.at(move.to()).type()] - threshold;
  if (surplus < 0) return false;
  const Side us = board.side_to_move();
  Side last = us;
  Melee melee(board, move.to());
  for (Square from = move.from(); surplus < kExchangeValue[board.at(from).type()];) {
    melee.remove(from);
    const Bitboard attackers = melee.cheapest_attackers(opponent(last));
    if (!attackers) break;
    surplus = kExchangeValue[board.at(from).type()] - surplus - 1;
    from = attackers.first();
    if (from == board.king(opponent(last))) {
      melee.remove(from);
      if (melee.cheapest_attackers(last) || melee.faces_king_of(last)) break;
    }
    last = opponent(last);
  }
  return last == us;
}

}  // namespace chuhe
