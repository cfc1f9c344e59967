#include "core/rules/asian.hpp"

#include "core/rules/chase.hpp"

namespace chuhe::asian {
namespace {

Move reply_to(const Game& game, int ply) { return ply + 1 < game.plies() ? game.moves()[ply + 1] : Move{}; }

// A check chases nothing, whatever else it attacks.
Chases chases_at(const Game& game, int ply) {
  if (game.position_at(ply + 1).in_check()) return {};
  return chases_of(game.position_at(ply).board(), game.moves()[ply], reply_to(game, ply));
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
    for (const Chase& chase : chases_at(game, ply)) {
      chased |= Bitboard::of(chase.target);
      if (chase.direct) chased_directly |= Bitboard::of(chase.target);
    }
    if (!chased) return {{}, {}, false};
    const Move reply = reply_to(game, ply);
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

}  // namespace

Phrase summary() {
  return {
      "A side that checks on every move loses; failing that, so does one that chases the same piece on every move.\n"
      "Equal offences, and any other repetition, are a draw.",
      "每步都将军的一方判负；没有长将时，每步都捉同一个子的一方判负。\n双方同样违例，或其他循环，一律判和。"};
}

Conduct name_move(const Game& game, int /*first_ply*/, int ply) {
  Conduct conduct = check_or_idle(game, ply);
  for (const auto& [attacker, target, direct] : chases_at(game, ply)) {
    conduct.name = MoveName::chase;
    conduct.menaces.push_back({attacker, target, {Move(attacker, target)}, direct});
  }
  return conduct;
}

bool checks_or_chases(const Game& game, int ply) {
  return game.position_at(ply + 1).in_check() || !chases_at(game, ply).empty();
}

Verdict judge_loop(const Game& game, int first_ply) {
  if (const auto verdict = judge_checks(game, first_ply)) return *verdict;
  const Pursuit red = pursuit_by(game, first_ply, Side::red);
  const Pursuit black = pursuit_by(game, first_ply, Side::black);
  return punish(chases_throughout(red, black), chases_throughout(black, red), Termination::perpetual_chase);
}

Phrase summary_of_checks_only() {
  return {"A side that checks on every move loses, unless both do. Any other repetition is a draw.",
          "每步都将军的一方判负（双方都如此则和）。其他循环一律判和。"};
}

Verdict judge_checks_only(const Game& game, int first_ply) {
  return judge_checks(game, first_ply).value_or(Verdict{Termination::repetition, std::nullopt});
}

}  // namespace chuhe::asian
