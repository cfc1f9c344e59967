#include "eval/material.hpp"

#include "tables/geometry.hpp"

namespace chuhe {
namespace {

constexpr int kNoChances = 0;
constexpr int kBookDraw = 1;
constexpr int kHardToHold = 4;
constexpr int kEitherWay = 8;

struct Forces {
  Forces(const Board& board, Side side)
      : chariots(board.count(side, PieceType::chariot)),
        horses(board.count(side, PieceType::horse)),
        cannons(board.count(side, PieceType::cannon)),
        pawns(board.count(side, PieceType::pawn)),
        advisors(board.count(side, PieceType::advisor)),
        elephants(board.count(side, PieceType::elephant)) {}

  int minors() const { return horses + cannons; }
  int major_pieces() const { return chariots + minors(); }
  int guards() const { return advisors + elephants; }

  int chariots;
  int horses;
  int cannons;
  int pawns;
  int advisors;
  int elephants;
};

int lone_chariot_against(const Forces& weak) {
  if (weak.chariots > 0 || weak.minors() > 1) return kBookDraw;
  if (weak.minors() == 1) return weak.guards() >= 3 ? kBookDraw : weak.guards() == 2 ? kEitherWay : kFullScale;
  return weak.guards() == 4 ? kBookDraw : kFullScale;
}

// A cannon needs a screen, and only its own advisor can be made to serve.
int lone_cannon_against(const Forces& strong, const Forces& weak) {
  if (strong.advisors == 0) return weak.advisors == 0 ? kNoChances : kBookDraw;
  return weak.guards() <= 1 || weak.elephants == 0 ? kFullScale : kBookDraw;
}

int one_attacker_against(const Forces& strong, const Forces& weak) {
  if (strong.chariots > 0) return lone_chariot_against(weak);
  if (weak.major_pieces() > 0) return kBookDraw;
  if (strong.cannons > 0) return lone_cannon_against(strong, weak);
  if (weak.guards() + weak.pawns == 0) return kFullScale;
  if (strong.horses > 0 && weak.guards() + weak.pawns == 1) return weak.advisors == 1 ? kFullScale : kHardToHold;
  return kBookDraw;
}

int two_attackers_against(const Forces& strong, const Forces& weak) {
  // In horses: what the attackers have over the defenders that can be exchanged for them.
  const int surplus = 2 * (strong.chariots - weak.chariots) + strong.minors() - weak.minors();
  if (surplus >= 2) return kFullScale;
  if (surplus == 1) return weak.guards() == 4 ? kHardToHold : weak.guards() == 3 ? kEitherWay : kFullScale;
  if (weak.guards() >= 3 || surplus < 0) return strong.major_pieces() == 0 ? kBookDraw : kHardToHold;
  return weak.guards() == 2 ? kEitherWay : kFullScale;
}

}  // namespace

int scale_with_few_attackers(const Board& board, Side side) {
  const Bitboard attackers = board.attacking_pieces(side);
  const Bitboard spent_pawns = board.pieces(PieceType::pawn) & kRanks[side == Side::red ? kRankCount - 1 : 0];
  if (!attackers.without(spent_pawns)) return attackers ? kBookDraw : kNoChances;
  const Forces strong(board, side);
  const Forces weak(board, opponent(side));
  return attackers.count() == 1 ? one_attacker_against(strong, weak) : two_attackers_against(strong, weak);
}

}  // namespace chuhe
