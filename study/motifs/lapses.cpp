// The work that the piece which moved was doing, or keeps another from doing.

#include <algorithm>
#include <array>

#include "core/attacks.hpp"
#include "core/legal_moves.hpp"
#include "core/tactics/exchange.hpp"
#include "core/tactics/pins.hpp"
#include "study/motifs/choice_detectors.hpp"

namespace chuhe::choices {
namespace {

// The reply is safe only because the piece has gone: it guarded the point, or stood in the way.
Seen deserted_post(const PlayedLine& played, const PlayedLine& better) {
  const Move move = played.move(0);
  const Move reply = played.move(1);
  if (!reply || played.is_called_for(1) || reply.to() == move.from() || reply.to() == move.to()) return {};
  if (!played.goes_to_work(1) || played.is_recapture(2) || !is_safe(played.after(0), reply)) return {};
  const Board passed = with_turn(played.start(), played.attacker());
  if (in_check(passed, played.defender()) || is_safe(passed, reply)) return {};
  if (is_safe(better.after(0), reply) || better.checks(0)) return {};
  const Bitboard hindrances = is_legal(passed, reply) ? protectors(passed, reply) : path_of(played.mover(1), reply);
  if (!hindrances.contains(move.from())) return {};
  return {{Motif::deserted_post, 1, {reply.to(), move.to()}}};
}

// The better line keeps the pin, and in the line played the piece that was pinned soon moves.
Seen released_pin(const PlayedLine& played, const PlayedLine& better) {
  const auto is_pinned = [&](const Board& board, Square point) {
    const std::vector<Pin> pins = pins_on(board, played.attacker());
    return std::ranges::find(pins, point, &Pin::pinned) != pins.end();
  };
  for (const Pin& pin : pins_on(played.start(), played.attacker())) {
    if (pin.pinner != played.move(0).from() || played.move(0).to() == pin.pinned) continue;
    const bool gets_away =
        is_soon([&](int ply) { return played.move(ply + 1) && played.move(ply + 1).from() == pin.pinned; });
    if (gets_away && is_pinned(better.after(0), pin.pinned) && !is_pinned(played.after(0), pin.pinned)) {
      return {{Motif::released_pin, 0, {played.move(0).to(), pin.pinned}}};
    }
  }
  return {};
}

// The piece comes to stand, and stays, in the way of a major piece that the better line uses.
Seen self_block(const PlayedLine& played, const PlayedLine& better) {
  const Move move = played.move(0);
  if (played.taken(0) || played.taken(1) || !played.move(2) || played.move(2).from() == move.to()) return {};
  if (played.mover(0).type() == PieceType::king || played.checks(0)) return {};
  const Board lifted = without_piece(played.start(), move.from());
  const Board blocked = with_turn(played.after(0), mover_of(played));
  for (const int ply : {0, 2, 4}) {
    const Move wanted = better.move(ply);
    if (!is_major(better.mover(ply)) || lifted.at(wanted.from()) != better.mover(ply)) continue;
    // That is `wrong_piece`.
    if (wanted.to() == move.to() && better.mover(ply) == played.mover(0)) continue;
    if (is_legal(played.start(), wanted) && is_legal(lifted, wanted) && !is_legal(blocked, wanted)) {
      return {{Motif::self_block, 0, {move.to(), wanted.from()}}};
    }
  }
  return {};
}

}  // namespace

std::span<const Detector> lapses() {
  static constexpr std::array kLapses{deserted_post, released_pin, self_block};
  return kLapses;
}

}  // namespace chuhe::choices
