// What is wrong with the move played, beside the better one.

#include <algorithm>
#include <array>

#include "core/tactics/exchange.hpp"
#include "study/motifs/choice_detectors.hpp"
#include "tables/geometry.hpp"

namespace chuhe::choices {
namespace {

using enum PieceType;

bool is_on_edge(Square point) { return point.file() == 0 || point.file() == kFileCount - 1; }

Seen pawn_grab(const PlayedLine& played, const PlayedLine& better) {
  const Square point = played.move(0).to();
  // A pawn that has crossed is taken in defence.
  if (!played.taken(0) || is_major(played.taken(0)) || point.half() == mover_of(played)) return {};
  if (played.checks(0) || played.is_recapture(1) || (better.taken(0) && !is_major(better.taken(0)))) return {};
  if (better.capture_of(point, -1)) return {};
  return {{Motif::pawn_grab, 0, {point}}};
}

// The better line wins the same piece, in its own time.
Seen hasty_capture(const PlayedLine& played, const PlayedLine& better) {
  constexpr int kLatestPly = 8;
  const Square point = played.move(0).to();
  if (!played.taken(0) || better.taken(0) || !better.outright_capture_of(point, -1, kLatestPly)) return {};
  return {{Motif::hasty_capture, 0, {point}}};
}

// The right point, but with the wrong one of a pair, or the wrong captor.
Seen wrong_piece(const PlayedLine& played, const PlayedLine& better) {
  const Move move = played.move(0);
  if (move.to() != better.move(0).to() || (!played.taken(0) && played.mover(0) != better.mover(0))) return {};
  return {{Motif::wrong_piece, 0, {move.to(), better.move(0).from()}}};
}

Seen detour(const PlayedLine& played, const PlayedLine& better) {
  const Move first = played.move(0);
  const Move direct = better.move(0);
  if (direct.from() != first.from() || played.taken(0) || played.checks(0)) return {};
  for (const int ply : {2, 4}) {
    const bool arrives =
        played.move(ply) == Move(first.to(), direct.to()) && played.origin_of(first.to(), ply) == first.from();
    if (arrives && (ply > 2 || !played.taken(1))) return {{Motif::detour, ply, {direct.to()}}};
  }
  return {};
}

// The ply at which the piece that moves at `first` goes straight back, within three moves.
std::optional<int> return_of(const PlayedLine& line, int first) {
  const Move out = line.move(first);
  for (int ply = first + 2; ply <= first + 6 && line.move(ply); ply += 2) {
    if (line.move(ply - 1).to() == out.to()) break;
    if (line.move(ply).from() == out.to()) return line.move(ply).to() == out.from() ? std::optional(ply) : std::nullopt;
  }
  return std::nullopt;
}

Seen wasted_move(const PlayedLine& played, const PlayedLine& better) {
  const std::optional<int> ply = return_of(played, 0);
  if (!ply || return_of(played, 1) || return_of(better, 0)) return {};
  if (played.taken(0) || played.checks(0) || played.taken(*ply) || played.checks(*ply)) return {};
  // Beside the loss of a piece, time is not the point.
  const auto wins_piece = [&](int reply) { return is_major(played.taken(reply)) && !played.is_trade(reply); };
  if (std::ranges::any_of(played.attacking_plies(), wins_piece)) return {};
  return {{Motif::wasted_move, *ply, {played.move(*ply).to(), played.move(0).to()}}};
}

bool moves_one_piece_thrice(const PlayedLine& line) {
  return line.move(4) && line.move(2).from() == line.move(0).to() && line.move(4).from() == line.move(2).to();
}

Seen restless_piece(const PlayedLine& played, const PlayedLine& better) {
  if (!is_major(played.mover(0)) || !moves_one_piece_thrice(played) || moves_one_piece_thrice(better)) return {};
  // The third move may start a trade, if that gains nothing.
  if (played.taken(0) || played.taken(1) || played.taken(2) || played.taken(3) || played.gain() < 0) return {};
  if (played.taken(4) && !played.is_recapture(5)) return {};
  if (played.checks(0) || played.checks(2) || played.checks(4)) return {};
  if (major_pieces(played.start(), played.defender()).count() < 3) return {};
  return {{Motif::restless_piece, 4, {played.move(4).to()}}};
}

// A major piece crosses the river, and soon comes back with nothing.
Seen idle_sortie(const PlayedLine& played, const PlayedLine& better) {
  const Move sortie = played.move(0);
  const Side mover = mover_of(played);
  const bool crosses = is_major(played.mover(0)) && sortie.from().half() == mover && sortie.to().half() != mover;
  if (!crosses || played.taken(0) || played.checks(0) || played.gain() < 0 || better.move(0).to().half() != mover) {
    return {};
  }
  for (const int ply : {2, 4}) {
    if (!played.move(ply) || played.origin_of(played.move(ply).from(), ply) != sortie.from()) continue;
    if (played.taken(ply) || played.move(ply).to().half() != mover) return {};
    return {{Motif::idle_sortie, ply, {played.move(ply).to()}}};
  }
  return {};
}

Seen wandering_general(const PlayedLine& played, const PlayedLine& better) {
  const Move step = played.move(0);
  const bool climbs = end_of_move(played).rank() > start_of_move(played).rank();
  const bool wanders = played.mover(0).type() == king && (climbs || start_of_move(played) == "e0"_sq);
  if (!wanders || better.mover(0).type() == king || played.taken(0)) return {};
  // A step sideways often helps one's own attack.
  const bool is_exposed = climbs || has_check_soon(played);
  if (!is_exposed || major_pieces(played.start(), played.attacker()).count() < 3) return {};
  return {{Motif::wandering_general, 0, {step.to()}}};
}

// The piece that moves is traded: at once, or when the opponent takes up its offer, or with its next move.
Seen needless_trade(const PlayedLine& played, const PlayedLine& better) {
  const int last = played.taken(0) ? 1 : played.takes_last_mover(1) ? 2 : 3;
  const bool is_even = played.is_recapture(last) && played.is_trade(last - 1) && !played.is_recapture(last + 1);
  if (!is_even || played.capture_of(played.move(0).to(), 0) != (last == 3 ? 3 : 1)) return {};
  if (last == 3 && played.takes_last_mover(2)) return {};  // then the opponent has offered it
  if (is_major(better.taken(0)) || is_major(better.taken(2)) || (last > 1 && is_major(better.taken(4)))) return {};
  return {{Motif::needless_trade, last, {played.move(last).to()}}};
}

// The better move takes the piece out of the way.
Seen allowed_trade(const PlayedLine& played, const PlayedLine& better) {
  const Move escape = better.move(0);
  if (played.taken(0) || !played.is_trade(1) || played.move(1).to() != escape.from()) return {};
  if (is_major(better.taken(0)) || better.capture_of(escape.to(), 0)) return {};
  return {{Motif::allowed_trade, 1, {escape.from()}}};
}

bool retreats_horse_out_of_play(const PlayedLine& line, int ply) {
  if (line.mover(ply).type() != horse) return false;
  const Square post = end_of_move(line, ply);
  const bool is_poor = post.rank() == 0 || (is_on_edge(post) && post.rank() <= 2);
  return is_poor && post.rank() < start_of_move(line, ply).rank();
}

Seen stranded_horse(const PlayedLine& played, const PlayedLine& better) {
  if (is_soon([&](int ply) { return retreats_horse_out_of_play(better, ply); })) return {};
  for (const int ply : {0, 2, 4}) {
    if (!retreats_horse_out_of_play(played, ply) || played.taken(ply)) continue;
    if (ply > 0 && !played.is_called_for(ply)) continue;
    const Square point = played.move(ply).to();
    const bool stays = played.before(std::min(ply + 3, played.plies())).at(point) == played.mover(ply);
    if (stays && better.end().at(point) != played.mover(ply)) return {{Motif::stranded_horse, ply, {point}}};
  }
  return {};
}

// The pawn that moves is lost for nothing, and the better line keeps it.
Seen dropped_pawn(const PlayedLine& played, const PlayedLine& better) {
  constexpr int kLatestPly = 7;
  if (played.mover(0).type() != pawn || played.taken(0) || better.capture_of(played.move(0).from(), -1)) return {};
  const std::optional<int> ply = played.outright_capture_of(played.move(0).to(), 0, kLatestPly);
  if (!ply || played.gain() <= std::max(better.gain(), 0) || played.taken(*ply + 1).type() == pawn) return {};
  return {{Motif::dropped_pawn, *ply, {played.move(*ply).to()}}};
}

// The reply checks, and the opponent keeps the move.
Seen allowed_check(const PlayedLine& played, const PlayedLine& better) {
  if (!played.checks(1) || played.taken(2) || !played.is_forcing(3)) return {};
  if (better.checks(1) || better.move(3) == played.move(1)) return {};
  return {{Motif::allowed_check, 1, {played.move(1).to(), played.after(1).king(played.defender())}}};
}

bool leaves_centre(const PlayedLine& played, const PlayedLine& better) {
  const Move move = played.move(0);
  const auto leaves_too = [&](int ply) { return better.move(ply) && better.move(ply).from() == move.from(); };
  return move.from().file() == 4 && move.to().file() != 4 && !played.taken(0) && !played.is_forcing(0) &&
         !is_soon(leaves_too);
}

Seen withdrawn_cannon(const PlayedLine& played, const PlayedLine& better) {
  const bool is_aimed = played.start().king(played.attacker()).file() == 4 && start_of_move(played).rank() >= 2;
  if (played.mover(0).type() != cannon || !is_aimed || !leaves_centre(played, better)) return {};
  const auto has_central_cannon = [&](int ply) {
    return played.move(ply) && (played.after(ply).pieces(played.defender(), cannon) & kFiles[4]);
  };
  if (played.checks(1) || is_soon(has_central_cannon)) return {};
  return {{Motif::withdrawn_cannon, 0, {played.move(0).to(), played.move(0).from()}}};
}

Seen loosened_guards(const PlayedLine& played, const PlayedLine& better) {
  if (!is_guard(played.mover(0).type()) || !leaves_centre(played, better)) return {};
  if (major_pieces(played.start(), played.attacker()).count() < 2 || !has_check_soon(played)) return {};
  return {{Motif::loosened_guards, 0, {played.move(0).to(), played.move(0).from()}}};
}

Seen edge_pawn(const PlayedLine& played, const PlayedLine& better) {
  const bool is_slow =
      played.mover(0).type() == pawn && is_on_edge(played.move(0).from()) && is_on_edge(played.move(0).to());
  if (!is_slow || played.taken(0) || played.taken(1) || !is_major(better.mover(0))) return {};
  if (is_soon([&](int ply) { return better.move(ply) == played.move(0); })) return {};
  return {{Motif::edge_pawn, 0, {played.move(0).to()}}};
}

// On the last rank a pawn can only go sideways.
Seen spent_pawn(const PlayedLine& played, const PlayedLine& better) {
  const bool sinks = played.mover(0).type() == pawn && start_of_move(played).rank() == kRankCount - 2 &&
                     end_of_move(played).rank() == kRankCount - 1;
  if (!sinks || played.taken(0) || better.move(2) == played.move(0)) return {};
  return {{Motif::spent_pawn, 0, {played.move(0).to()}}};
}

// Each line soon has the other's first move, and the reply is one that the right order does not meet.
Seen move_order(const PlayedLine& played, const PlayedLine& better) {
  const Move reply = played.move(1);
  const bool is_swapped =
      better.move(2) == played.move(0) && is_soon([&](int ply) { return played.move(ply) == better.move(0); });
  if (!is_swapped || is_soon([&](int ply) { return better.move(ply + 1) == reply; })) return {};
  return {{Motif::move_order, 1, {reply.to()}}};
}

Seen prevention(const PlayedLine& played, const PlayedLine& better) {
  const Move reply = played.move(1);
  if (!reply || played.is_called_for(1) || is_major(played.taken(1)) || is_major(played.taken(2)) || better.taken(0) ||
      better.checks(0)) {
    return {};
  }
  if (played.capture_of(reply.to(), 1) || !is_safe(played.after(0), reply) || is_safe(better.after(0), reply)) {
    return {};
  }
  return {{Motif::prevention, 1, {reply.to(), reply.from()}}};
}

}  // namespace

std::span<const Detector> faults() {
  static constexpr std::array kFaults{
      pawn_grab,      hasty_capture, wrong_piece,    detour,       restless_piece, idle_sortie,      wandering_general,
      needless_trade, allowed_trade, stranded_horse, dropped_pawn, allowed_check,  withdrawn_cannon, loosened_guards,
      edge_pawn,      spent_pawn,    prevention,     wasted_move,  move_order};
  return kFaults;
}

}  // namespace chuhe::choices
