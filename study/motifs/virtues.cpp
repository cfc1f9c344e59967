// What is right with the better move, beside the one played.

#include <algorithm>
#include <array>

#include "core/tactics/exchange.hpp"
#include "study/motifs/choice_detectors.hpp"
#include "tables/geometry.hpp"

namespace chuhe::choices {
namespace {

using enum PieceType;

// It trades, or offers to trade, a piece that takes, checks or threatens in the line played, and survives.
Seen timely_trade(const PlayedLine& better, const PlayedLine& played) {
  const int ply = better.taken(0) ? 0 : 2;
  const bool is_offered =
      better.takes_last_mover(1) || (ply == 2 && better.move(2) && better.move(2).from() == better.move(0).to());
  if (!is_offered || !better.is_trade(ply)) return {};
  const Square enemy = better.origin_of_prey(ply);
  const auto does_harm = [&](int there) {
    return played.origin_of(played.move(there).from(), there) == enemy &&
           (played.taken(there) || played.is_forcing(there));
  };
  if (played.capture_of(enemy, -1) || std::ranges::none_of(played.defending_plies(), does_harm)) return {};
  return {{Motif::timely_trade, ply, {better.move(ply).to()}}};
}

// The line played takes the same piece, but only later.
Seen timely_capture(const PlayedLine& better, const PlayedLine& played) {
  const Square point = better.move(0).to();
  if (!better.taken(0) || played.taken(0) || !played.capture_of(point, -1)) return {};
  return {{Motif::timely_capture, 0, {point}}};
}

// The line played never takes this major piece, and ends the poorer. The better line need not end ahead.
Seen spared_piece(const PlayedLine& better, const PlayedLine& played) {
  const Square point = better.move(0).to();
  if (!is_major(better.taken(0)) || better.is_recapture(1) || played.capture_of(point, -1)) return {};
  if (is_major(played.taken(0)) || better.gain() < played.gain() + 2) return {};
  return {{Motif::spared_piece, 0, {point}}};
}

Seen linked_guards(const PlayedLine& better, const PlayedLine& played) {
  const auto links = [](const PlayedLine& line) {
    return is_guard(line.mover(0).type()) && line.move(0).to().file() == 4;
  };
  const bool faces_a_cannon = static_cast<bool>(played.end().pieces(played.defender(), cannon) & kFiles[4]);
  if (!links(better) || links(played) || played.move(2) == better.move(0) || better.taken(0) ||
      is_major(better.taken(1)) || !(faces_a_cannon || has_check_soon(played))) {
    return {};
  }
  return {{Motif::linked_guards, 0, {better.move(0).to()}}};
}

Seen idle_chariot(const PlayedLine& better, const PlayedLine& played) {
  const Square from = start_of_move(better);
  const bool comes_out = better.mover(0).type() == chariot && (from == "a0"_sq || from == "i0"_sq);
  if (!comes_out || played.mover(0).type() == chariot) return {};
  return {{Motif::idle_chariot, 0, {better.move(0).to()}}};
}

Seen riverbank(const PlayedLine& better, const PlayedLine& played) {
  const PieceType type = better.mover(0).type();
  const auto arrives = [type](const PlayedLine& line, int ply) {
    return line.mover(ply).type() == type && end_of_move(line, ply).rank() == 4 && start_of_move(line, ply).rank() < 4;
  };
  if ((type != chariot && type != horse) || !arrives(better, 0) || better.taken(0) || better.taken(1)) return {};
  if (is_soon([&](int ply) { return arrives(played, ply); })) return {};
  return {{Motif::riverbank, 0, {better.move(0).to()}}};
}

Seen freed_horse(const PlayedLine& better, const PlayedLine& played) {
  const auto horse_behind = [](const PlayedLine& line) -> std::optional<Square> {
    const Square from = line.move(0).from();
    if (line.mover(0).type() != pawn || line.seen(from).rank() != 3 || from.file() == 4) return std::nullopt;
    const Square behind = from.shifted(-forward(line.attacker()));
    return line.start().pieces(line.attacker(), horse).contains(behind) ? std::optional(behind) : std::nullopt;
  };
  const auto freed = horse_behind(better);
  constexpr int kLastingPlies = 8;
  if (!freed || horse_behind(played) || better.capture_of(*freed, 0).value_or(kLastingPlies) < kLastingPlies) return {};
  return {{Motif::freed_horse, 0, {better.move(0).to(), *freed}}};
}

// The centre pawn advances in front of a cannon.
Seen central_break(const PlayedLine& better, const PlayedLine& played) {
  const Move push = better.move(0);
  if (better.mover(0).type() != pawn || push.from().file() != 4 || push.to().file() != 4 || better.taken(0)) return {};
  const Bitboard behind = between(push.from(), "e0"_sq.seen_by(better.attacker()));
  if (!(behind & better.start().pieces(better.attacker(), cannon)) || played.move(2) == push) return {};
  return {{Motif::central_break, 0, {push.to()}}};
}

}  // namespace

std::span<const Detector> virtues() {
  static constexpr std::array kVirtues{timely_trade, timely_capture, spared_piece, linked_guards,
                                       idle_chariot, riverbank,      freed_horse,  central_break};
  return kVirtues;
}

}  // namespace chuhe::choices
