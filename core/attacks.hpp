#pragma once

// What pieces bear on, before any thought for their own king.

#include "core/board.hpp"
#include "tables/geometry.hpp"
#include "tables/line_attacks.hpp"
#include "tables/step_attacks.hpp"

namespace chuhe {

// Where a chariot or cannon can land, with pieces of either side counted as takeable.
template <PieceType kType>
Cross slider_reach(const Board& board, Square from) {
  return {line_moves<kType, Axis::rank>(from, board.line<Axis::rank>(from)),
          line_moves<kType, Axis::file>(from, board.line<Axis::file>(from))};
}

// The same for whichever piece stands on `from`.
inline Bitboard reach(const Board& board, Square from) {
  const Side side = board.at(from).side();
  switch (board.at(from).type()) {
    case PieceType::king: return king_attacks(side, from);
    case PieceType::advisor: return advisor_attacks(side, from);
    case PieceType::elephant: return elephant_attacks(side, from, board.occupied());
    case PieceType::horse: return horse_attacks(from, board.occupied());
    case PieceType::chariot: return spread(from, slider_reach<PieceType::chariot>(board, from));
    case PieceType::cannon: return spread(from, slider_reach<PieceType::cannon>(board, from));
    case PieceType::pawn: return pawn_attacks(side, from);
    case PieceType::none: break;
  }
  return {};
}

// The lines through a point, as LineReach has them. Seen from a king, these are where a chariot and a cannon would
// check.
struct SliderRays {
  Bitboard slide;
  Bitboard jump;
};

inline SliderRays slider_rays(const Board& board, Square centre) {
  const LineReach rank = line_reach<Axis::rank>(centre, board.line<Axis::rank>(centre));
  const LineReach file = line_reach<Axis::file>(centre, board.line<Axis::file>(centre));
  return {spread(centre, {rank.slide, file.slide}), spread(centre, {rank.jump, file.jump})};
}

// A piece lined up on a point, which it hits when exactly `screens` pieces stand on `path`. This one shape covers
// a chariot's ray, a cannon's screen, a horse's leg, the file between the kings, and a pawn (whose path is empty).
struct AttackLine {
  Square from;
  Bitboard path;
  int screens;

  // Zero: it hits. One: a single piece leaving the path makes it hit. Minus one: a cannon that lacks a screen.
  int excess(Bitboard occupied) const { return (path & occupied).count() - screens; }
};

// Calls `visit` with every piece of `attacker` lined up on `point`. The king is among them, as it is against the other
// king; advisors and elephants are not, since they can never reach one.
template <class Visit>
[[gnu::always_inline]] inline void for_each_attack_line(const Board& board, Side attacker, Square point, Visit visit) {
  const Bitboard theirs = board.pieces(attacker);
  const Bitboard liners =
      board.pieces(PieceType::chariot) | board.pieces(PieceType::cannon) | board.pieces(PieceType::king);
  for (const Square from : theirs& liners& kCross[point]) {
    visit(AttackLine{from, between(from, point), board.at(from).type() == PieceType::cannon ? 1 : 0});
  }
  const Bitboard horses = board.pieces(PieceType::horse) & kHorseLeaps[point];
  const Bitboard pawns = board.pieces(PieceType::pawn) & kPawnAttackers[attacker][point];
  if (!(theirs & (horses | pawns))) return;
  for (const Square from : theirs& horses) visit(AttackLine{from, Bitboard::of(horse_leg(from, point)), 0});
  for (const Square from : theirs& pawns) visit(AttackLine{from, {}, 0});
}

// Whether `side`'s king would be attacked, or face the other king, if it stood on `point`.
[[gnu::always_inline]] inline bool is_unsafe_for_king(const Board& board, Side side, Square point) {
  const Bitboard occupied = board.occupied() ^ Bitboard::of(board.king(side));
  bool unsafe = false;
  for_each_attack_line(board, opponent(side), point,
                       [&](const AttackLine& attack) { unsafe |= attack.excess(occupied) == 0; });
  return unsafe;
}

inline bool in_check(const Board& board, Side side) { return is_unsafe_for_king(board, side, board.king(side)); }

// A quick test that rules most moves out.
inline bool may_give_check(const Board& board, Move move, Side victim) {
  return static_cast<bool>(kCheckZone[board.king(victim)] & (Bitboard::of(move.from()) | Bitboard::of(move.to())));
}

// The pieces that attack or face `side`'s king.
inline Bitboard checkers(const Board& board, Side side) {
  Bitboard found;
  for_each_attack_line(board, opponent(side), board.king(side), [&](const AttackLine& attack) {
    if (attack.excess(board.occupied()) == 0) found |= Bitboard::of(attack.from);
  });
  return found;
}

}  // namespace chuhe
