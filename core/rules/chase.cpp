#include "core/rules/chase.hpp"

#include "core/attacks.hpp"
#include "core/legal_moves.hpp"
#include "core/tactics/exchange.hpp"

namespace chuhe {
namespace {

// An attack on a piece of higher standing is a threat even if that piece is protected.
constexpr PerPieceType<int> kStanding{0, 1, 1, 2, 3, 2, 0};

// The attacker's side is to move on `board`.
bool is_threat(const Board& board, Move capture, Bitboard ignored_checkers = {}) {
  if (!is_legal_but_for(board, capture, ignored_checkers)) return false;
  const Piece attacker = board.at(capture.from());
  const Piece target = board.at(capture.to());
  if (kStanding[target.type()] > kStanding[attacker.type()]) return true;
  const bool offers_exchange =
      attacker.type() == target.type() && is_legal(with_turn(board, target.side()), {capture.to(), capture.from()});
  return !offers_exchange && !protectors(board, capture);
}

}  // namespace

Chases chases_of(const Board& before, Move move, Move reply) {
  const Side us = before.side_to_move();
  const Side them = opponent(us);
  const Board after = with_turn(before.after(move), us);
  const Bitboard kings = after.pieces(PieceType::king);
  const Bitboard pawns = after.pieces(PieceType::pawn);
  const Bitboard targets = after.pieces(them).without(kings | (pawns & home_half(them)));

  // Getting out of check does not make a standing attack new.
  const Bitboard checking = checkers(before, us);

  Chases chases;
  for (const Square attacker : after.pieces(us).without(kings | pawns)) {
    const Square origin = attacker == move.to() ? move.from() : attacker;
    for (const Square target : reach(after, attacker) & targets) {
      if (!is_threat(after, {attacker, target}) || is_threat(before, {origin, target}, checking)) continue;
      if (reply && is_threat(after.after(reply), {attacker, target == reply.from() ? reply.to() : target})) continue;
      chases.push_back({attacker, target, !reach(before, origin).contains(target)});
    }
  }
  return chases;
}

}  // namespace chuhe
