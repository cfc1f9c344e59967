// Points and ranks are named as if Red attacked.

#include "study/motifs/features.hpp"

#include <algorithm>

#include "core/attacks.hpp"
#include "core/position.hpp"
#include "core/tactics/exchange.hpp"
#include "core/tactics/pins.hpp"
#include "core/tactics/threats.hpp"
#include "eval/material.hpp"

namespace chuhe {
namespace features {
namespace {

using enum PieceType;

Bitboard ranks_of(Side us, int first, int last) {
  Bitboard ranks;
  for (int rank = first; rank <= last; ++rank) ranks |= kRanks[us == Side::red ? rank : kRankCount - 1 - rank];
  return ranks;
}

// The shapes: each gives the pieces that make it, in favour of `us`.

Bitboard cannons_on_general(const Board& board, Side us, int pieces_between) {
  const Square general = board.king(opponent(us));
  if (general.file() != 4 || major_pieces(board, us).count() < 2) return {};
  Bitboard found;
  for (const Square from : board.pieces(us, cannon) & kFiles[4]) {
    const Bitboard screens = between(from, general) & board.occupied();
    if (screens.count() == pieces_between && !(screens & board.attacking_pieces(us)) &&
        !(screens & board.pieces(pawn))) {
      found |= Bitboard::of(from);
    }
  }
  return found;
}

Bitboard hollow_cannon(const Board& board, Side us) { return cannons_on_general(board, us, 0); }

Bitboard central_cannon(const Board& board, Side us) { return cannons_on_general(board, us, 2); }

Bitboard smothered_horse(const Board& board, Side us) {
  if (board.king(opponent(us)) != "e9"_sq.seen_by(us)) return {};
  return board.pieces(opponent(us), horse) & Bitboard::of("e8"_sq.seen_by(us));
}

Bitboard bottom_cannon(const Board& board, Side us) {
  const Bitboard back_rank = ranks_of(us, 9, 9);
  if (!back_rank.contains(board.king(opponent(us))) || !(board.pieces(us, chariot) & ranks_of(us, 4, 9))) return {};
  return (board.pieces(us, cannon) & back_rank).without(palace(opponent(us)));
}

Bitboard crossed_pawn(const Board& board, Side us) { return board.pieces(us, pawn) & ranks_of(us, 5, 8); }

Bitboard invading_horse(const Board& board, Side us) { return board.pieces(us, horse) & ranks_of(us, 5, 8); }

Bitboard invading_chariot(const Board& board, Side us) { return board.pieces(us, chariot) & ranks_of(us, 6, 9); }

bool can_safely_reach(const Board& board, Square from, Bitboard goals) {
  const Side side = board.at(from).side();
  const Board turned = with_turn(board, side);
  for (const Square to : (reach(board, from) & goals).without(board.pieces(side) | board.pieces(king))) {
    if (exchange_gain(turned, {from, to}) >= 0) return true;
  }
  return false;
}

Bitboard sealed_chariot(const Board& board, Side us) {
  Bitboard found;
  for (const Square at : board.pieces(opponent(us), chariot) & ranks_of(us, 9, 9)) {
    const Bitboard ahead = kFiles[at.file()] & ranks_of(us, 0, 7);
    const bool is_behind_its_own =
        static_cast<bool>(kFiles[at.file()] & ranks_of(us, 7, 8) & board.pieces(opponent(us)));
    if (!is_behind_its_own && !can_safely_reach(board, at, ahead)) found |= Bitboard::of(at);
  }
  return found;
}

Bitboard hobbled_horse(const Board& board, Side us) {
  Bitboard found;
  for (const Square at : board.pieces(opponent(us), horse) & ranks_of(us, 3, 9)) {
    const Bitboard ahead = ranks_of(us, 0, at.seen_by(us).rank() - 1);
    if (board.pieces(us).contains(at.shifted(-forward(us))) && !can_safely_reach(board, at, ahead)) {
      found |= Bitboard::of(at);
    }
  }
  return found;
}

Bitboard slow_development(const Board& board, Side us) {
  const auto at_home = [&board](Side side) {
    static const Board kStart = Position::start().board();
    const auto unmoved = [&](PieceType type) { return kStart.pieces(side, type) & board.pieces(side, type); };
    return unmoved(chariot) | unmoved(horse) | unmoved(cannon);
  };
  const auto developed = [&](Side side) { return major_pieces(board, side).without(at_home(side)).count(); };
  const bool lags = developed(us) >= developed(opponent(us)) + 2 && at_home(opponent(us)).count() >= 2;
  return lags ? at_home(opponent(us)) : Bitboard{};
}

Bitboard pin(const Board& board, Side us) {
  Bitboard found;
  for (const Pin& each : pins_on(board, opponent(us))) found |= Bitboard::of(each.pinned);
  return found;
}

constexpr auto kShapes = std::to_array<std::pair<Motif, Bitboard (*)(const Board&, Side)>>({
    {Motif::hollow_cannon, hollow_cannon},
    {Motif::central_cannon, central_cannon},
    {Motif::smothered_horse, smothered_horse},
    {Motif::bottom_cannon, bottom_cannon},
    {Motif::crossed_pawn, crossed_pawn},
    {Motif::invading_horse, invading_horse},
    {Motif::invading_chariot, invading_chariot},
    {Motif::sealed_chariot, sealed_chariot},
    {Motif::hobbled_horse, hobbled_horse},
    {Motif::slow_development, slow_development},
    {Motif::pin, pin},
});

std::vector<Square> points_of(Bitboard set) {
  std::vector<Square> points;
  for (const Square point : set) points.push_back(point);
  return points;
}

// The events: each looks at one of the attacker's moves, and gives a sighting's points, or none.

using Points = std::vector<Square>;

Points exposed_general(const PlayedLine& line, int ply) {
  const Move flight = line.move(ply + 1);
  if (!line.checks(ply) || line.mover(ply + 1).type() != king || flight.from() != line.seen("e9"_sq)) return {};
  const bool has_company = major_pieces(line.after(ply + 1), line.attacker()).count() >= 2;
  return has_company ? Points{line.move(ply).to(), flight.from()} : Points{};
}

Points mating_threat(const PlayedLine& line, int ply) {
  constexpr int kMoves = 3;
  const Move mate = threatened_mate(line.after(ply), line.attacker(), kMoves);
  if (!mate || threatened_mate(line.before(ply), line.attacker(), kMoves)) return {};
  return {mate.from(), line.after(ply).king(line.defender())};
}

Points initiative(const PlayedLine& line, int ply) {
  const bool keeps_on = line.is_forcing(ply) && line.is_forcing(ply + 2) && line.is_forcing(ply + 4);
  return keeps_on && !line.taken(ply + 1) && !line.taken(ply + 3) ? Points{line.move(ply).to()} : Points{};
}

// A piece is driven off, and has nothing to show for its move. A threat is nothing for one that has only just come.
Points lost_tempo(const PlayedLine& line, int ply) {
  const Move retreat = line.move(ply + 1);
  if (!retreat || line.taken(ply + 1) || line.checks(ply + 1)) return {};
  const bool has_just_come = ply == 1 && line.moves_again(2);
  if (!has_just_come && line.is_forcing(ply + 1)) return {};
  if (line.move(ply + 2) == Move(line.move(ply).to(), line.move(ply).from())) return {};
  for (const Move threat : new_threats(line.before(ply), line.move(ply))) {
    if (threat.to() == retreat.from()) return {threat.from(), threat.to()};
  }
  return {};
}

Points simplification(const PlayedLine& line, int ply) {
  return line.is_trade(ply) ? Points{line.move(ply).to()} : Points{};
}

// After this capture the textbooks give the defender, the stronger side, no win.
Points drawn_ending(const PlayedLine& line, int ply) {
  const auto is_drawn = [&](const Board& board) { return scale_factor(board, line.defender()) <= kFullScale / 4; };
  const bool brings_it = line.taken(ply) && !is_drawn(line.start()) && is_drawn(line.end()) &&
                         is_drawn(line.after(std::min(ply + 1, line.plies() - 1)));
  return brings_it ? Points{line.move(ply).to()} : Points{};
}

// The position before this move comes again.
Points repetition(const PlayedLine& line, int ply) {
  for (int later = ply + 4; later <= line.plies(); later += 2) {
    if (line.before(later) == line.before(ply)) return {line.move(ply).to()};
  }
  return {};
}

constexpr auto kEvents = std::to_array<std::pair<Motif, Points (*)(const PlayedLine&, int)>>({
    {Motif::exposed_general, exposed_general},
    {Motif::mating_threat, mating_threat},
    {Motif::initiative, initiative},
    {Motif::lost_tempo, lost_tempo},
    {Motif::simplification, simplification},
    {Motif::drawn_ending, drawn_ending},
    {Motif::repetition, repetition},
});

// A pawn that is lost, or a horse that gets out or is driven back, has shown that the shape did not matter.
bool must_last_to_the_end(Motif motif) {
  return motif == Motif::crossed_pawn || motif == Motif::hobbled_horse || motif == Motif::invading_horse;
}

// A shape also ends when a side condition lapses, though its piece stands just as it did.
bool only_lapses(const PlayedLine& line, Motif motif, int ply, Square point) {
  const Move move = line.move(ply);
  if (move.from() == point || move.to() == point) return false;
  switch (motif) {
    case Motif::smothered_horse: return true;
    case Motif::hollow_cannon:
    case Motif::central_cannon: return move.from().file() != 4 && move.to().file() != 4;
    case Motif::bottom_cannon: return line.mover(ply).type() != king;
    case Motif::sealed_chariot: return line.mover(ply).side() == line.defender() && move.to().file() == point.file();
    default: return false;
  }
}

// The shape at the start, and after each ply.
std::vector<Bitboard> course_of(const PlayedLine& line, Bitboard (*shape)(const Board&, Side)) {
  std::vector<Bitboard> course{shape(line.start(), line.attacker())};
  for (int ply = 0; ply < line.plies(); ++ply) course.push_back(shape(line.after(ply), line.attacker()));
  return course;
}

}  // namespace
}  // namespace features

std::vector<Sighting> features_in(const PlayedLine& line) {
  constexpr int kLastingPlies = 5;
  std::vector<Sighting> found;
  for (const auto& [motif, shape] : features::kShapes) {
    const std::vector<Bitboard> course = features::course_of(line, shape);
    const auto is_new = [&course](Bitboard pieces) { return pieces.count() > course.front().count(); };
    for (int ply = 0; ply + 1 < line.plies(); ++ply) {
      const auto first = course.begin() + ply + 1;
      if (!std::all_of(first, first + std::min(kLastingPlies, line.plies() - ply), is_new)) continue;
      if (features::must_last_to_the_end(motif) && !is_new(course.back())) break;
      found.push_back({motif, ply, features::points_of(first->without(course[ply]))});
      break;
    }
  }
  for (const auto& [motif, event] : features::kEvents) {
    for (const int ply : line.attacking_plies()) {
      auto points = event(line, ply);
      if (points.empty()) continue;
      found.push_back({motif, ply, std::move(points)});
      break;
    }
  }
  return found;
}

std::vector<Sighting> features_undone_in(const PlayedLine& line) {
  std::vector<Sighting> found;
  for (const auto& [motif, shape] : features::kShapes) {
    const std::vector<Bitboard> course = features::course_of(line, shape);
    int ply = line.plies();
    while (ply > 0 && course[ply].count() < course.front().count()) --ply;
    if (ply == line.plies()) continue;
    const Bitboard undone = course[ply].without(course[ply + 1]);
    if (!features::only_lapses(line, motif, ply, undone.first())) {
      found.push_back({motif, ply, features::points_of(undone)});
    }
  }
  return found;
}

}  // namespace chuhe
