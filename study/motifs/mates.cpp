// Points are named as if Red attacked.

#include "study/motifs/mates.hpp"

#include <algorithm>

#include "core/attacks.hpp"
#include "core/legal_moves.hpp"
#include "core/tactics/exchange.hpp"
#include "core/tactics/pins.hpp"

namespace chuhe {
namespace mates {
namespace {

using enum PieceType;

// A line that ends in mate, with what every test asks of it.
struct Mate {
  explicit Mate(const PlayedLine& mating) : line(mating) {
    // A piece works if it checks, or covers a point that the general might flee to.
    const Bitboard others = board.occupied() ^ Bitboard::of(general);
    for (const Square refuge : beside_general.without(board.pieces(line.defender()))) {
      for_each_attack_line(board, line.attacker(), refuge, [&](const AttackLine& attack) {
        if (attack.excess(others) == 0) covers[attack.from] |= Bitboard::of(refuge);
      });
    }
  }

  Bitboard ours(PieceType type) const { return board.pieces(line.attacker(), type); }
  Bitboard checking(PieceType type) const { return checks & ours(type); }
  Bitboard working(PieceType type) const {
    return ours(type) & squares_where([this](Square at) { return checks.contains(at) || covers[at]; });
  }
  bool has_working_horse(Square left) const {
    return static_cast<bool>(working(horse) & Bitboard::of({line.seen(left), line.seen(left).mirrored()}));
  }
  bool is_by_chariot_or_pawn() const { return checking(chariot) || checking(pawn); }
  // Of the cannons that check.
  Bitboard screens() const {
    Bitboard found;
    for (const Square from : checking(cannon)) found |= between(from, general) & board.occupied();
    return found;
  }
  bool is_hemmed_in(Bitboard apart_from = {}) const {
    return static_cast<bool>((beside_general & board.pieces(line.defender())).without(apart_from));
  }
  Bitboard flank_of(Square point) const {
    return home_half(line.defender()) &
           squares_where([point](Square at) { return (at.file() - 4) * (point.file() - 4) > 0; });
  }

  bool at_some_move(auto test) const { return std::ranges::any_of(line.attacking_plies(), test); }
  // At one of the attacker's last three moves.
  bool late(auto test) const {
    return at_some_move([&](int ply) { return ply >= line.plies() - 5 && test(ply); });
  }

  const PlayedLine& line;
  const Board& board = line.end();
  Square general = board.king(line.defender());
  Bitboard beside_general = king_attacks(line.defender(), general);
  Bitboard checks = checkers(board, line.defender());
  PerSquare<Bitboard> covers{};
};

// Whether one of `cannons` is on a line with `point`, with from `least` to `most` pieces between.
bool is_aimed_at(const Board& board, Bitboard cannons, Square point, int least, int most) {
  for (const Square from : cannons& kCross[point]) {
    const int pieces = (between(from, point) & board.occupied()).count();
    if (pieces >= least && pieces <= most) return true;
  }
  return false;
}

bool stalemate(const Mate& mate) { return !mate.checks; }

bool horse_cannon(const Mate& mate) {
  for (const Square screen : mate.screens() & mate.ours(horse)) {
    if (between(screen, mate.general).count() == 1) return true;
  }
  return false;
}

bool double_cannons(const Mate& mate) { return static_cast<bool>(mate.screens() & mate.ours(cannon)); }

bool smothered_cannon(const Mate& mate) {
  const Bitboard advisors = mate.screens() & mate.board.pieces(mate.line.defender(), advisor);
  return advisors && mate.is_hemmed_in(advisors);
}

bool heaven_and_earth_cannons(const Mate& mate) {
  const Square throne = mate.line.seen("e9"_sq);
  return mate.late([&](int ply) {
    const Board& board = mate.line.after(ply);
    const Square general = board.king(mate.line.defender());
    const Bitboard cannons = board.pieces(mate.line.attacker(), cannon);
    return general.rank() == throne.rank() && is_aimed_at(board, cannons & kFiles[4], throne, 1, 2) &&
           is_aimed_at(board, cannons & kRanks[throne.rank()], general, 1, 2);
  });
}

bool iron_bolt(const Mate& mate) {
  const Bitboard doors = Bitboard::of({mate.line.seen("d9"_sq), mate.line.seen("f9"_sq)});
  if (mate.general != mate.line.seen("e9"_sq) || !(doors & (mate.checking(chariot) | mate.checking(pawn)))) {
    return false;
  }
  for (const Square at : mate.ours(cannon) & kFiles[4]) {
    const bool is_needed = count_legal_moves(without_piece(mate.board, at)) > 0;
    if (is_needed && is_aimed_at(mate.board, Bitboard::of(at), mate.general, 2, 2)) return true;
  }
  return false;
}

bool double_horses(const Mate& mate) { return mate.working(horse).count() == 2 && mate.checking(horse); }

bool octagonal_horse(const Mate& mate) {
  for (const Square at : mate.ours(horse) & palace(mate.line.defender())) {
    if (distance(at.file(), mate.general.file()) == 2 && distance(at.rank(), mate.general.rank()) == 2) return true;
  }
  return false;
}

bool angler_horse(const Mate& mate) { return mate.has_working_horse("c7"_sq) && mate.is_by_chariot_or_pawn(); }

bool tiger_silhouette(const Mate& mate) {
  const Square post = mate.line.seen(mate.general.file() < 4 ? "c6"_sq : "g6"_sq);
  return mate.general.file() != 4 && mate.working(horse).contains(post) && mate.is_by_chariot_or_pawn();
}

bool elbow_horse(const Mate& mate) { return mate.has_working_horse("c8"_sq); }

bool palcorner_horse(const Mate& mate) { return mate.has_working_horse("d7"_sq); }

bool cannons_sandwiching_chariot(const Mate& mate) {
  for (const Square from : (mate.checking(cannon) | mate.checking(chariot)) & kRanks[mate.general.rank()]) {
    const Bitboard flank = mate.flank_of(from);
    if ((flank & mate.ours(cannon)).count() == 2 && (flank & mate.ours(chariot))) return true;
  }
  return false;
}

bool double_chariots(const Mate& mate) { return mate.working(chariot).count() == 2 && mate.checking(chariot); }

bool moon_scooping(const Mate& mate) {
  const PlayedLine& line = mate.line;
  return mate.at_some_move([&](int ply) {
    const Board& board = line.after(ply);
    const Side us = line.attacker();
    const Square general = board.king(line.defender());
    const Square to = line.move(ply).to();
    return board.attacking_pieces(us).count() == 2 && board.count(us, chariot) == 1 && board.count(us, horse) == 0 &&
           board.king(us).file() == 4 && general.file() != 4 && to.file() == general.file() &&
           line.seen(to).rank() > line.seen(general).rank();
  });
}

bool two_devils(const Mate& mate) {
  const PlayedLine& line = mate.line;
  return mate.late(
      [&](int ply) { return (line.after(ply).pieces(line.attacker(), pawn) & palace(line.defender())).count() >= 2; });
}

bool repatriation_of_buddha(const Mate& mate) {
  const PlayedLine& line = mate.line;
  const auto advances_with_check = [&](int ply) {
    return line.mover(ply).type() == pawn && line.checks(ply) &&
           line.move(ply).from().file() == line.move(ply).to().file();
  };
  return mate.at_some_move([&](int ply) {
    return advances_with_check(ply) && advances_with_check(ply + 2) && line.move(ply + 2).from() == line.move(ply).to();
  });
}

bool throat_cutting(const Mate& mate) {
  const PlayedLine& line = mate.line;
  return mate.late([&](int ply) {
    return (line.mover(ply).type() == chariot || line.mover(ply).type() == pawn) && line.taken(ply).type() == advisor &&
           line.move(ply).to() == line.seen("e8"_sq);
  });
}

bool detonating_mine(const Mate& mate) {
  const PlayedLine& line = mate.line;
  return mate.at_some_move([&](int ply) {
    return line.mover(ply).type() == cannon && line.before(ply).count(line.attacker(), chariot) > 0 &&
           is_guard(line.taken(ply).type()) && line.seen(line.move(ply).from()).rank() == 9 &&
           line.seen(line.move(ply).to()).rank() == 9;
  });
}

bool spring_horse(const Mate& mate) {
  const PlayedLine& line = mate.line;
  return mate.late([&](int ply) {
    const Board& board = line.after(ply);
    return line.mover(ply).type() == chariot && (checkers(board, line.defender()) & board.pieces(horse));
  });
}

bool headhunter_cannon(const Mate& mate) {
  const Board& earlier = mate.line.before(mate.line.plies() - 1);
  return mate.checking(chariot) && mate.general.file() == 4 &&
         is_aimed_at(earlier, earlier.pieces(mate.line.attacker(), cannon) & kFiles[4], mate.general, 0, 0);
}

bool double_check(const Mate& mate) { return mate.checks.count() >= 2; }

bool white_faced_general(const Mate& mate) {
  const Bitboard defenders = mate.board.pieces(mate.line.defender());
  for (const Square from : defenders) {
    for (const Square to : reach(mate.board, from).without(defenders | mate.ours(king))) {
      if (is_legal_but_for(mate.board, {from, to}, mate.ours(king))) return true;
    }
  }
  return false;
}

bool smothered_mate(const Mate& mate) {
  const Bitboard defenders = mate.board.pieces(mate.line.defender());
  Bitboard open = mate.beside_general.without(defenders);
  for (const Square from : mate.checks) open = open.without(mate.covers[from] | Bitboard::of(from));
  return (mate.screens() & defenders) || (mate.checks && mate.is_hemmed_in() && !open);
}

bool flanking_trio(const Mate& mate) {
  for (const Square from : mate.checks& home_half(mate.line.defender())) {
    if ((mate.flank_of(from) & mate.board.attacking_pieces(mate.line.attacker())).count() >= 3) return true;
  }
  return false;
}

constexpr auto kTests = std::to_array<std::pair<Motif, bool (*)(const Mate&)>>({
    {Motif::stalemate, stalemate},
    {Motif::horse_cannon, horse_cannon},
    {Motif::double_cannons, double_cannons},
    {Motif::smothered_cannon, smothered_cannon},
    {Motif::heaven_and_earth_cannons, heaven_and_earth_cannons},
    {Motif::iron_bolt, iron_bolt},
    {Motif::double_horses, double_horses},
    {Motif::octagonal_horse, octagonal_horse},
    {Motif::angler_horse, angler_horse},
    {Motif::tiger_silhouette, tiger_silhouette},
    {Motif::elbow_horse, elbow_horse},
    {Motif::palcorner_horse, palcorner_horse},
    {Motif::cannons_sandwiching_chariot, cannons_sandwiching_chariot},
    {Motif::double_chariots, double_chariots},
    {Motif::moon_scooping, moon_scooping},
    {Motif::two_devils, two_devils},
    {Motif::repatriation_of_buddha, repatriation_of_buddha},
    {Motif::throat_cutting, throat_cutting},
    {Motif::detonating_mine, detonating_mine},
    {Motif::spring_horse, spring_horse},
    {Motif::headhunter_cannon, headhunter_cannon},
    {Motif::double_check, double_check},
    {Motif::white_faced_general, white_faced_general},
    {Motif::smothered_mate, smothered_mate},
    {Motif::flanking_trio, flanking_trio},
});

}  // namespace
}  // namespace mates

Sighting plain_mate(const PlayedLine& line) {
  Sighting sighting{Motif::mate, line.plies() - 1};
  for (const Square from : checkers(line.end(), line.defender())) sighting.points.push_back(from);
  sighting.points.push_back(line.end().king(line.defender()));
  return sighting;
}

std::vector<Sighting> mates_in(const PlayedLine& line) {
  if (!line.ends_in_mate()) return {};
  const mates::Mate mate(line);
  std::vector<Sighting> found;
  for (const auto& [motif, holds] : mates::kTests) {
    if (holds(mate)) found.emplace_back(plain_mate(line)).motif = motif;
  }
  return found;
}

}  // namespace chuhe
