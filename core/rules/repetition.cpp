#include "core/rules/repetition.hpp"

namespace chuhe {
namespace {

int first_move_of(const Game& game, int first_ply, Side side) {
  return game.position_at(first_ply).side_to_move() == side ? first_ply : first_ply + 1;
}

bool checks_throughout(const Game& game, int first_ply, Side side) {
  for (int ply = first_move_of(game, first_ply, side); ply < game.plies(); ply += 2) {
    if (!game.position_at(ply + 1).in_check()) return false;
  }
  return true;
}

struct Pursuit {
  Bitboard always_chased = Bitboard::all();  // followed from point to point as they flee
  Bitboard always_chased_directly = Bitboard::all();
  bool every_move_direct = true;  // of some piece, not necessarily the same one
};

Bitboard following(Bitboard pieces, Move move) {
  return move && pieces.contains(move.from()) ? pieces ^ Bitboard::of({move.from(), move.to()}) : pieces;
}

Pursuit pursuit_by(const Game& game, int first_ply, Side side) {
  Pursuit pursuit;
  for (int ply = first_move_of(game, first_ply, side); ply < game.plies(); ply += 2) {
    Bitboard chased;
    Bitboard chased_directly;
    for (const Conduct conduct = conduct_at(game, ply); const Chase& chase : conduct.chases) {
      chased |= Bitboard::of(chase.target);
      if (chase.direct) chased_directly |= Bitboard::of(chase.target);
    }
    if (!chased) return {{}, {}, false};
    const Move reply = ply + 1 < game.plies() ? game.moves()[ply + 1] : Move{};
    pursuit = {following(pursuit.always_chased & chased, reply),
               following(pursuit.always_chased_directly & chased_directly, reply),
               pursuit.every_move_direct && chased_directly};
  }
  return pursuit;
}

// A side that is fleeing a direct chase on every move is not blamed for threats that its flight merely uncovers.
bool chases_throughout(const Pursuit& ours, const Pursuit& theirs) {
  return static_cast<bool>(theirs.every_move_direct ? ours.always_chased_directly : ours.always_chased);
}

Verdict punish(bool red_offends, bool black_offends, Termination offence) {
  if (red_offends == black_offends) return {Termination::repetition, std::nullopt};
  return {offence, red_offends ? Side::black : Side::red};
}

}  // namespace

Conduct conduct_at(const Game& game, int ply) {
  if (game.position_at(ply + 1).in_check()) return {true, {}};
  const Move reply = ply + 1 < game.plies() ? game.moves()[ply + 1] : Move{};
  return {false, chases_of(game.position_at(ply).board(), game.moves()[ply], reply)};
}

Verdict judge_loop(const Game& game, int first_ply, Rules::Repetition rule) {
  const bool red_checks = checks_throughout(game, first_ply, Side::red);
  const bool black_checks = checks_throughout(game, first_ply, Side::black);
  if (red_checks || black_checks || rule == Rules::Repetition::checks_only) {
    return punish(red_checks, black_checks, Termination::perpetual_check);
  }
  const Pursuit red = pursuit_by(game, first_ply, Side::red);
  const Pursuit black = pursuit_by(game, first_ply, Side::black);
  return punish(chases_throughout(red, black), chases_throughout(black, red), Termination::perpetual_chase);
}

}  // namespace chuhe
