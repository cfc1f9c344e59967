#include "study/motifs/choices.hpp"

#include "core/legal_moves.hpp"
#include "core/tactics/exchange.hpp"
#include "study/motifs/choice_detectors.hpp"

namespace chuhe {
namespace choices {
namespace {

// These two serve either line: they look at what the attacker's first move takes.

int first_attacking_ply(const PlayedLine& line) { return mover_of(line) == line.attacker() ? 0 : 1; }

Seen loose_pawn(const PlayedLine& line, const PlayedLine& other) {
  const int ply = first_attacking_ply(line);
  if (line.taken(ply).type() != PieceType::pawn || line.takes_last_mover(ply) || line.taken(ply + 1)) return {};
  const Square point = line.move(ply).to();
  if (other.capture_of(point, -1) || line.gain() <= 0 || line.gain() < other.gain()) return {};
  return {{Motif::loose_pawn, ply, {point}}};
}

// Whether the capture at `ply` was there before the defender's last move.
bool was_in_hand(const PlayedLine& line, int ply) {
  if (!line.taken(ply) || line.takes_last_mover(ply)) return false;
  return is_legal(with_turn(line.before(ply - 1), line.attacker()), line.move(ply));
}

Seen guard_raid(const PlayedLine& line, const PlayedLine& other) {
  int ply = first_attacking_ply(line);
  // A threat or a preparation may come first.
  if (!line.taken(ply) && (line.is_called_for(ply + 1) || was_in_hand(line, ply + 2))) ply += 2;
  if (!is_guard(line.taken(ply).type()) || line.is_recapture(ply)) return {};
  if (other.capture_of(line.origin_of_prey(ply), -1)) return {};
  return {{Motif::guard_raid, ply, {line.move(ply).to()}}};
}

}  // namespace
}  // namespace choices

std::vector<Sighting> choices_in(const PlayedLine& line, const PlayedLine& other) {
  std::vector<Sighting> found;
  if (!line.move(0) || !other.move(0)) return found;
  const auto look_for = [&](choices::Detector detect) {
    if (auto sighting = detect(line, other)) found.push_back(std::move(*sighting));
  };
  look_for(choices::loose_pawn);
  look_for(choices::guard_raid);
  const bool is_better = choices::mover_of(line) == line.attacker();
  for (const choices::Detector detect : is_better ? choices::virtues() : choices::faults()) look_for(detect);
  return found;
}

}  // namespace chuhe
