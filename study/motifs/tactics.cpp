// Each test looks at one of the attacker's moves, and gives a sighting's points, or none.

#include "study/motifs/tactics.hpp"

#include <algorithm>

#include "core/attacks.hpp"
#include "core/legal_moves.hpp"
#include "core/tactics/exchange.hpp"
#include "core/tactics/pins.hpp"
#include "core/tactics/threats.hpp"

namespace chuhe {
namespace tactics {
namespace {

using enum PieceType;
using Points = std::vector<Square>;

// One move of the attacker's, with what every test asks of it.
struct Blow {
  // Where the piece on `point` stood before the move.
  Square origin(Square point) const { return point == move.to() ? move.from() : point; }
  bool newly_bears_on(Square from, Square point) const {
    return bears_on(after, from, point) && !bears_on(before, origin(from), point);
  }
  Bitboard threatened_by(Bitboard attackers) const {
    Bitboard targets;
    for (const Move threat : threats) {
      if (attackers.contains(threat.from())) targets |= Bitboard::of(threat.to());
    }
    return targets;
  }
  Bitboard threatened() const { return threatened_by(Bitboard::all()); }
  Bitboard uncovered_checks() const { return checks.without(Bitboard::of(move.to())); }
  // The attacker's moves after this one.
  std::vector<int> later_plies() const {
    std::vector<int> plies = line.attacking_plies();
    std::erase_if(plies, [this](int other) { return other <= ply; });
    return plies;
  }

  const PlayedLine& line;
  int ply;
  Move move = line.move(ply);
  Move reply = line.move(ply + 1);
  Move next = line.move(ply + 2);
  const Board& before = line.before(ply);
  const Board& after = line.after(ply);
  Side us = line.attacker();
  Side them = line.defender();
  Square general = after.king(them);
  Bitboard checks = checkers(after, them);
  std::vector<Move> threats = new_threats(before, move);
  Move new_mate = threatened_mate(before, us) ? Move{} : threatened_mate(after, us);
};

Points acting_on(Square actor, Bitboard targets) {
  Points points{actor};
  for (const Square target : targets) points.push_back(target);
  return points;
}

// Whether the piece on `point` after `ply` is still there after `last`.
bool stays_put(const PlayedLine& line, Square point, int ply, int last) {
  for (int later = ply + 1; later <= last; ++later) {
    if (line.move(later).from() == point || line.move(later).to() == point) return false;
  }
  return true;
}

Points fork(const Blow& blow) {
  Bitboard targets = blow.threatened_by(Bitboard::of(blow.move.to()));
  if (blow.checks.contains(blow.move.to())) targets |= Bitboard::of(blow.general);
  return targets.count() >= 2 ? acting_on(blow.move.to(), targets) : Points{};
}

Points double_threat(const Blow& blow) {
  Bitboard targets = blow.threatened();
  if (blow.checks || blow.new_mate) targets |= Bitboard::of(blow.general);
  return targets.count() >= 2 ? acting_on(blow.move.to(), targets) : Points{};
}

Points capture_with_check(const Blow& blow) {
  if (!blow.checks) return {};
  const Square prey = blow.next.to();
  if (is_major(blow.line.taken(blow.ply + 2)) && prey != blow.reply.to() &&
      bears_on(blow.after, blow.next.from(), prey)) {
    return {blow.checks.first(), prey};
  }
  if (!blow.line.taken(blow.ply) || !blow.uncovered_checks()) return {};
  return {blow.uncovered_checks().first(), blow.move.to()};
}

Points discovered_check(const Blow& blow) {
  if (!blow.uncovered_checks()) return {};
  return acting_on(blow.uncovered_checks().first(), Bitboard::of(blow.general) | blow.threatened());
}

Points discovered_attack(const Blow& blow) {
  const auto is_uncovered = [&](Move threat) {
    return threat.from() != blow.move.to() && !reach(blow.before, threat.from()).contains(threat.to());
  };
  for (const Move threat : blow.threats) {
    if (is_uncovered(threat)) return {threat.from(), threat.to()};
  }
  if (!blow.new_mate || blow.new_mate.from() == blow.move.to()) return {};
  const bool was_in_the_way = blow.new_mate.to() == blow.move.from();
  return was_in_the_way || is_uncovered(blow.new_mate) ? Points{blow.new_mate.from(), blow.general} : Points{};
}

Points pin(const Blow& blow) {
  const std::vector<Pin> earlier = pins_on(blow.before, blow.them);
  for (const Pin& now : pins_on(blow.after, blow.them)) {
    const Pin same{blow.origin(now.pinner), now.pinned, now.behind};
    if (std::ranges::find(earlier, same) == earlier.end() || blow.threatened().contains(now.pinned)) {
      return {now.pinner, now.pinned, now.behind};
    }
  }
  // The moved piece is safe only because its would-be captor is tied to the general.
  for (const Square from : blow.after.pieces(blow.them).without(Bitboard::of(blow.general))) {
    if (!bears_on(blow.after, from, blow.move.to())) continue;
    const Bitboard exposed = checkers(blow.after.after({from, blow.move.to()}), blow.them).without(blow.checks);
    if (exposed) return {exposed.first(), from, blow.general};
  }
  return {};
}

Points skewer(const Blow& blow) {
  const Board& board = blow.after;
  const Bitboard majors = major_pieces(board, blow.them);
  for (const Square from : board.pieces(blow.us, chariot) | board.pieces(blow.us, cannon)) {
    for (const Square target : reach(board, from) & (majors | Bitboard::of(blow.general))) {
      if (!blow.newly_bears_on(from, target)) continue;
      if (const Bitboard screen = between(from, target) & majors) return {from, screen.first(), target};
      for (const Square behind : majors& kCross[from] & kCross[target]) {
        if (between(from, behind).contains(target) && !(between(target, behind) & board.occupied())) {
          return {from, target, behind};
        }
      }
    }
  }
  return {};
}

Points deflection(const Blow& blow) {
  const PlayedLine& line = blow.line;
  if (!line.is_forced(blow.ply + 1)) return {};
  for (const int later : blow.later_plies()) {
    if (!stays_put(line, blow.reply.to(), blow.ply + 1, later)) break;
    const Move landing = line.move(later);
    const bool was_guard = bears_on(blow.after, blow.reply.from(), landing.to()) &&
                           !bears_on(line.after(later), blow.reply.to(), landing.to());
    if (was_guard && landing.to() != blow.move.to()) return {blow.move.to(), blow.reply.from(), landing.to()};
  }
  return {};
}

Points attraction(const Blow& blow) {
  const PlayedLine& line = blow.line;
  if (!line.takes_last_mover(blow.ply + 1) || !blow.next) return {};
  const auto hits_captor = [&](Move threat) { return threat.to() == blow.move.to(); };
  const bool is_hit = line.mover(blow.ply + 1).type() == king
                          ? line.checks(blow.ply + 2) || threatened_mate(line.after(blow.ply + 2), blow.us)
                          : std::ranges::any_of(new_threats(line.before(blow.ply + 2), blow.next), hits_captor);
  return is_hit ? Points{blow.move.to(), blow.reply.from()} : Points{};
}

Points blocking(const Blow& blow) {
  const PlayedLine& line = blow.line;
  if (!line.is_forced(blow.ply + 1) || line.mover(blow.ply + 1).type() == king) return {};
  const Square block = blow.reply.to();
  for (const int later : blow.later_plies()) {
    if (!stays_put(line, block, blow.ply + 1, later)) break;
    const Board& board = line.after(later);
    const bool is_mate = later + 1 == line.plies() && line.ends_in_mate();
    if (is_mate && king_attacks(blow.them, board.king(blow.them)).contains(block)) {
      return {blow.move.to(), blow.reply.from()};
    }
    const Board cleared = without_piece(board, block);
    const Square landing = line.move(later).to();
    for (const Square guard : cleared.pieces(blow.them)) {
      if (bears_on(cleared, guard, landing) && !bears_on(board, guard, landing)) {
        return {blow.move.to(), blow.reply.from()};
      }
    }
  }
  return {};
}

Points clearance(const Blow& blow) {
  const PlayedLine& line = blow.line;
  if (!line.is_forced(blow.ply + 1)) return {};
  const Square vacated = blow.move.from();
  Square cleared = blow.move.to();
  for (const int later : blow.later_plies()) {
    const Move move = line.move(later);
    if (line.before(later).at(vacated)) break;
    if (move.from() == cleared) {
      cleared = move.to();
      continue;
    }
    Bitboard needed = path_of(line.mover(later), move) | Bitboard::of(move.to());
    const Board& board = line.after(later);
    if (checkers(board, blow.them).contains(move.to())) {
      needed |= path_of(line.mover(later), {move.to(), board.king(blow.them)});
    }
    if (needed.contains(vacated)) return {blow.move.to(), vacated};
  }
  return {};
}

Points interference(const Blow& blow) {
  if (blow.line.taken(blow.ply)) return {};
  Bitboard goals = blow.threatened();
  for (const Move goal : {blow.next, blow.new_mate}) {
    if (goal && goal.to() != blow.move.to()) goals |= Bitboard::of(goal.to());
  }
  for (const Square guard : major_pieces(blow.after, blow.them) | blow.after.pieces(blow.them, elephant)) {
    for (const Square goal : goals) {
      if (bears_on(blow.before, guard, goal) && !bears_on(blow.after, guard, goal) &&
          path_of(blow.after.at(guard), {guard, goal}).contains(blow.move.to())) {
        return {blow.move.to(), guard, goal};
      }
    }
  }
  return {};
}

// Its side is to move.
bool has_no_safe_move(const Board& board, Square piece) {
  const MoveList moves = legal_moves(board);
  return std::none_of(moves.begin(), moves.end(),
                      [&](Move move) { return move.from() == piece && exchange_gain(board, move) >= 0; });
}

Points trapped_piece(const Blow& blow) {
  if (blow.checks) return {};
  const bool was_free_to_move = !in_check(blow.before, blow.us);
  Points points;
  for (const Square piece : major_pieces(blow.after, blow.them)) {
    if (!has_no_safe_move(blow.after, piece)) continue;
    if (blow.threatened().contains(piece)) return {blow.move.to(), piece};
    if (was_free_to_move && !has_no_safe_move(with_turn(blow.before, blow.them), piece)) {
      points = {blow.move.to(), piece};
    }
  }
  return points;
}

Points sacrifice(const Blow& blow) {
  const bool is_given = blow.line.takes_last_mover(blow.ply + 1) && blow.line.gain(blow.ply, blow.ply + 3) < 0;
  return is_given ? Points{blow.move.to()} : Points{};
}

Points zwischenzug(const Blow& blow) {
  const PlayedLine& line = blow.line;
  const bool moves_again = blow.next && blow.next.from() == blow.move.to() && !line.taken(blow.ply + 2);
  const bool forces = blow.checks || blow.threatened() || blow.new_mate;
  return !line.taken(blow.ply) && forces && moves_again ? Points{blow.move.to()} : Points{};
}

Points removing_the_defender(const Blow& blow) {
  const Square prey = blow.next.to();
  if (!blow.line.taken(blow.ply) || !blow.line.taken(blow.ply + 2) || prey == blow.reply.to()) return {};
  const Move capture{blow.origin(blow.next.from()), prey};
  const bool was_only_protector = blow.before.pieces(blow.us).contains(capture.from()) &&
                                  is_legal(blow.before, capture) &&
                                  protectors(blow.before, capture) == Bitboard::of(blow.move.to());
  return was_only_protector ? Points{blow.move.to(), prey} : Points{};
}

Points hanging_piece(const Blow& blow) {
  const PlayedLine& line = blow.line;
  const bool is_free = blow.ply < 2 && is_major(line.taken(blow.ply)) && !protectors(blow.before, blow.move);
  return is_free && !line.is_recapture(blow.ply) && line.gain() > 0 ? Points{blow.move.to()} : Points{};
}

Points losing_trade(const Blow& blow) {
  const PlayedLine& line = blow.line;
  const int first = blow.ply - 1;
  const bool is_begun_by_them = line.taken(first) && !line.is_recapture(first);
  if (!line.takes_last_mover(blow.ply) || !is_begun_by_them) return {};
  int last = blow.ply;
  while (line.takes_last_mover(last + 1)) ++last;
  return line.gain(first, last + 1) >= 2 ? Points{blow.move.to()} : Points{};
}

// Of those in one move, the earlier says more.
constexpr auto kTests = std::to_array<std::pair<Motif, Points (*)(const Blow&)>>({
    {Motif::hanging_piece, hanging_piece},
    {Motif::losing_trade, losing_trade},
    {Motif::fork, fork},
    {Motif::capture_with_check, capture_with_check},
    {Motif::discovered_check, discovered_check},
    {Motif::discovered_attack, discovered_attack},
    {Motif::double_threat, double_threat},
    {Motif::removing_the_defender, removing_the_defender},
    {Motif::skewer, skewer},
    {Motif::trapped_piece, trapped_piece},
    {Motif::pin, pin},
    {Motif::attraction, attraction},
    {Motif::deflection, deflection},
    {Motif::interference, interference},
    {Motif::sacrifice, sacrifice},
    {Motif::clearance, clearance},
    {Motif::blocking, blocking},
    {Motif::zwischenzug, zwischenzug},
});

}  // namespace
}  // namespace tactics

std::vector<Sighting> tactics_in(const PlayedLine& line) {
  std::vector<Sighting> found;
  for (const int ply : line.attacking_plies()) {
    const tactics::Blow blow{line, ply};
    for (const auto& [motif, test] : tactics::kTests) {
      if (auto points = test(blow); !points.empty()) found.push_back({motif, ply, std::move(points)});
    }
  }
  return found;
}

}  // namespace chuhe
