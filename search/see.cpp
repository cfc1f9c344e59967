#include "search/see.hpp"

#include "core/attacks.hpp"

namespace chuhe {
namespace {

// For each point, where a guard or a king would have to stand to capture on it. Only the point's own half has any.
struct HomeAttackers {
  std::uint64_t advisors;
  std::uint64_t elephants;
  std::uint64_t king;
};
constexpr auto kHomeAttackers = for_every_square([](Square target) {
  const Side side = target.half();
  const auto if_reachable = [&](PieceType type, Bitboard from) {
    return kReachable[Piece(side, type)].contains(target) ? from.half(side) : 0;
  };
  return HomeAttackers{if_reachable(PieceType::advisor, advisor_attacks(side, target)),
                       if_reachable(PieceType::elephant, elephant_attacks(side, target, 0U)),
                       if_reachable(PieceType::king, king_attacks(side, target))};
});

// The pieces that can still join a fight over one point. They are found afresh after each capture, because a cannon
// stops attacking when its screen leaves, just as a chariot or a horse may start to.
class Exchange {
 public:
  Exchange(const Board& board, Square target) : board_(board), target_(target), occupied_(board.occupied()) {}

  void remove(Square square) { occupied_ ^= Bitboard::of(square); }

  // Some of `side`'s attackers of the cheapest kind that it has.
  [[gnu::always_inline]] Bitboard cheapest_attackers(Side side) const {
    using enum PieceType;
    const Bitboard ours = board_.pieces(side) & occupied_;
    if (const Bitboard found = ours & board_.pieces(pawn) & kPawnAttackers[side][target_]) return found;
    const HomeAttackers& home = kHomeAttackers[target_];
    const std::uint64_t at_home = target_.half() == side ? ours.half(side) : 0;
    if (const auto found = at_home & home.advisors & board_.pieces(advisor).half(side)) {
      return Bitboard::in_half(side, found);
    }
    if ((at_home & home.elephants) != 0) {
      if (const Bitboard found = ours & board_.pieces(elephant) & elephant_attacks(side, target_, occupied_)) {
        return found;
      }
    }
    if (const Bitboard horses = ours & board_.pieces(horse) & kHorseLeaps[target_]) {
      if (const Bitboard found = horses & horse_origins(target_, occupied_)) return found;
    }
    const Bitboard lined_up = ours & kCross[target_];
    for (const Square from : lined_up& board_.pieces(cannon)) {
      if ((between(from, target_) & occupied_).count() == 1) return Bitboard::of(from);
    }
    for (const Square from : lined_up& board_.pieces(chariot)) {
      if (!(between(from, target_) & occupied_)) return Bitboard::of(from);
    }
    return Bitboard::in_half(side, at_home & home.king) & board_.pieces(king);
  }

  bool faces_king_of(Side side) const {
    const Square king = board_.king(side);
    return king.file() == target_.file() && !(between(king, target_) & occupied_);
  }

 private:
  const Board& board_;
  Square target_;
  Bitboard occupied_;
};

}  // namespace

[[gnu::flatten]] bool see_ge(const Board& board, Move move, int threshold) {
  // How far the side that has just captured is past what it needs, if the exchange stops here.
  int surplus = kSeeValue[board.at(move.to()).type()] - threshold;
  if (surplus < 0) return false;
  const Side us = board.side_to_move();
  Side last = us;
  Exchange exchange(board, move.to());
  for (Square from = move.from(); surplus < kSeeValue[board.at(from).type()];) {
    exchange.remove(from);
    const Bitboard attackers = exchange.cheapest_attackers(opponent(last));
    if (!attackers) break;
    surplus = kSeeValue[board.at(from).type()] - surplus - 1;
    from = attackers.first();
    if (from == board.king(opponent(last))) {
      exchange.remove(from);
      if (exchange.cheapest_attackers(last) || exchange.faces_king_of(last)) break;
    }
    last = opponent(last);
  }
  return last == us;
}

}  // namespace chuhe
