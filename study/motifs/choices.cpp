#include "study/motifs/choices.hpp"

#include <algorithm>

#include "core/legal_moves.hpp"
#include "core/tactics/exchange.hpp"
#include "study/motifs/choice_detectors.hpp"

namespace chuhe {
namespace choices {
namespace {

// These serve either line.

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

// Leaves out those that only repeat a position.
std::vector<int> checking_plies(const PlayedLine& line) {
  std::vector<int> plies = line.attacking_plies();
  std::erase_if(plies,
                [&](int ply) { return !line.checks(ply) || (ply >= 4 && line.after(ply) == line.after(ply - 4)); });
  return plies;
}

// Whether the check at `first` and those that follow with no break are two or more, and make the general move.
bool starts_run(const PlayedLine& line, int first) {
  if (!line.checks(first + 2)) return false;
  for (int ply = first; line.checks(ply); ply += 2) {
    if (line.mover(ply + 1).type() == PieceType::king) return true;
  }
  return false;
}

// Checks drive the general about, or mate, where the other line has hardly any.
Seen king_hunt(const PlayedLine& line, const PlayedLine& other) {
  constexpr int kLatestStart = 7;
  const std::vector<int> checks = checking_plies(line);
  const bool mates = line.ends_in_mate();
  if (other.ends_in_mate() || checks.size() < 2 + (mates ? 0 : checking_plies(other).size())) return {};
  const auto first = std::ranges::find_if(checks, [&](int ply) { return mates || starts_run(line, ply); });
  if (first == checks.end() || *first > kLatestStart) return {};
  return {{Motif::king_hunt, *first, {line.move(*first).to(), line.after(*first).king(line.defender())}}};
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
  look_for(choices::king_hunt);
  if (choices::mover_of(line) == line.attacker()) {
    std::ranges::for_each(choices::virtues(), look_for);
  } else {
    std::ranges::for_each(choices::faults(), look_for);
    std::ranges::for_each(choices::lapses(), look_for);
  }
  return found;
}

}  // namespace chuhe
