// Reasons short of mate or material. Much happens in any line, so only what follows from the choice of move is kept.

#include <algorithm>

#include "core/legal_moves.hpp"
#include "core/tactics/exchange.hpp"
#include "eval/win_model.hpp"
#include "study/motifs/choices.hpp"
#include "study/motifs/features.hpp"
#include "study/review/accuracy.hpp"
#include "study/review/contrast.hpp"

namespace chuhe {
namespace {

int weight_of_hunt(const Contrast& contrast) {
  if (contrast.wanted.ends_in_mate()) return 40;
  // The side that stands worse is only checking for as long as it can.
  if (contrast.wanted_score <= Score::draw()) return 0;
  return contrast.is_missed ? 17 : 24;
}

// How much a player would make of a feature, or 0 where it is beside the point.
int weight_of_feature(const Contrast& contrast, Motif motif) {
  constexpr int kOpeningMoves = 12;
  const bool is_opening = contrast.lines.start.move_number() <= kOpeningMoves;
  const bool is_defending = expected_points(contrast.other_score) < 40;
  const bool is_ahead = expected_points(contrast.wanted_score) > 55;
  const bool is_lost = expected_points(contrast.wanted_score) < 25;
  switch (motif) {
    case Motif::drawn_ending: return is_defending && !is_lost ? 24 : 0;
    case Motif::repetition: return contrast.wanted_score != Score::draw() ? 0 : contrast.is_missed ? 14 : 24;
    case Motif::king_hunt: return weight_of_hunt(contrast);
    case Motif::hollow_cannon: return 22;
    case Motif::spared_piece:
    case Motif::mating_threat: return 20;
    case Motif::exposed_general: return 17;
    case Motif::detour:
    case Motif::restless_piece:
    case Motif::guard_raid:
    case Motif::deserted_post:
    case Motif::wandering_general: return 16;
    case Motif::central_cannon:
    case Motif::bottom_cannon:
    case Motif::smothered_horse:
    case Motif::released_pin:
    case Motif::pin: return 15;
    case Motif::move_order:
    case Motif::idle_sortie:
    case Motif::loose_pawn:
    case Motif::stranded_horse:
    case Motif::needless_trade: return 14;
    case Motif::simplification: return is_defending && !is_ahead && !contrast.lines.better.empty() ? 14 : 0;
    case Motif::idle_chariot: return is_opening ? 11 : 0;
    case Motif::slow_development: return is_opening ? 13 : 0;
    case Motif::wasted_move:
    case Motif::dropped_pawn: return 18;
    case Motif::pawn_grab: return contrast.lines.takes_back(contrast.lines.played.front()) ? 0 : 13;
    case Motif::allowed_check:
    case Motif::timely_trade:
    case Motif::invading_horse: return 13;
    case Motif::withdrawn_cannon:
    case Motif::initiative: return 11;
    case Motif::crossed_pawn:
    case Motif::self_block:
    case Motif::allowed_trade:
    case Motif::loosened_guards:
    case Motif::hobbled_horse:
    case Motif::sealed_chariot: return 12;
    case Motif::hasty_capture:
    case Motif::timely_capture:
    case Motif::linked_guards:
    case Motif::riverbank: return 9;
    default: return 10;
  }
}

// Whether the other line soon has a piece of the same kind go to the same point.
bool comes_anyway(const Contrast& contrast, int ply) {
  constexpr int kSoon = 6;
  const PlayedLine& line = contrast.wanted;
  for (int there = 0; there < kSoon; ++there) {
    if (contrast.other.mover(there) == line.mover(ply) && contrast.other.move(there).to() == line.move(ply).to()) {
      return true;
    }
  }
  return false;
}

// Whether the move at `ply` is there only because of the defender's move before it, which nothing called for.
bool is_invited(const PlayedLine& line, int ply) {
  if (ply < 2 || line.is_called_for(ply - 1)) return false;
  return !is_safe(with_turn(line.before(ply - 1), line.attacker()), line.move(ply));
}

// Of a sighting that one of the attacker's moves brings about.
bool is_borne_out(const Contrast& contrast, const Sighting& sighting) {
  const PlayedLine& line = contrast.wanted;
  const int ply = sighting.ply;
  switch (sighting.motif) {
    // A later threat that is parried at no cost is no reason.
    case Motif::mating_threat: return ply <= 1 || line.gain(ply + 1, line.plies()) >= 2;
    case Motif::exposed_general: return contrast.other.mover(0).type() != PieceType::king;
    case Motif::lost_tempo: return !comes_anyway(contrast, ply + 1) && (ply > 0 || !contrast.other.is_forcing(0));
    case Motif::invading_horse:
    case Motif::invading_chariot: return line.goes_to_work(ply);
    case Motif::hobbled_horse: return sighting.points.front().shifted(-forward(line.attacker())) == line.move(ply).to();
    // A trade that the move played has offered is `needless_trade`.
    case Motif::simplification:
      return (contrast.is_missed || !line.takes_last_mover(1)) && !contrast.other.is_trade(0) &&
             !contrast.other.is_trade(2);
    default: return true;
  }
}

bool follows_from_the_move(const Contrast& contrast, const Sighting& sighting) {
  constexpr int kLatestPly = 3;
  const PlayedLine& line = contrast.wanted;
  const int ply = sighting.ply;
  // The way to a draw takes a while, and is the reason all the same.
  if (sighting.motif == Motif::drawn_ending || sighting.motif == Motif::repetition) return true;
  if (ply > kLatestPly || !line.move(ply) || comes_anyway(contrast, ply)) return false;
  if (line.mover(ply).side() == line.defender()) return ply == 0 || line.is_forced(ply);
  return !is_invited(line, ply) && is_borne_out(contrast, sighting);
}

// These may explain an inaccuracy, but a larger loss has some other cause.
bool is_too_slight(const Contrast& contrast, Motif motif) {
  using enum Motif;
  constexpr std::array kSlight{riverbank, edge_pawn, freed_horse, linked_guards, slow_development};
  const bool is_slight =
      std::ranges::count(kSlight, motif) > 0 || (motif == timely_capture && !is_major(contrast.wanted.taken(0)));
  return is_slight && label_of(contrast.lines.better_score, contrast.lines.played_score) >= Label::mistake;
}

WeighedFinding weighed(const Contrast& contrast, const Sighting& sighting, Finding::Stake stake) {
  if (is_too_slight(contrast, sighting.motif)) return {{sighting, stake, contrast.is_missed}, 0};
  const bool hits_mover = sighting.motif == Motif::lost_tempo && sighting.ply == 1 && contrast.wanted.moves_again(2);
  const int weight =
      weight_of_feature(contrast, sighting.motif) + (hits_mover ? 5 : 0) - (stake == Finding::Stake::relief ? 2 : 0);
  return {{sighting, stake, contrast.is_missed}, weight - sighting.ply * 3 / 2};
}

bool has_motif(const std::vector<Sighting>& sightings, Motif motif) {
  return std::ranges::find(sightings, motif, &Sighting::motif) != sightings.end();
}

// Most lines have some trade and some gain of time, so those are the same only if they befall the same piece.
bool is_in_other_line(const Contrast& contrast, const Sighting& sighting, const std::vector<Sighting>& there) {
  const auto piece_of = [](const PlayedLine& line, const Sighting& each) {
    return line.origin_of(each.points.back(), each.ply);
  };
  if (sighting.motif == Motif::simplification) {
    return contrast.other.capture_of(piece_of(contrast.wanted, sighting), -1).has_value();
  }
  const auto same = std::ranges::find(there, sighting.motif, &Sighting::motif);
  if (same == there.end()) return false;
  return sighting.motif != Motif::lost_tempo || piece_of(contrast.other, *same) == piece_of(contrast.wanted, sighting);
}

}  // namespace

std::vector<WeighedFinding> quiet_findings(const Contrast& allowed, const Contrast& missed) {
  using enum Finding::Stake;
  std::vector<WeighedFinding> found;
  for (const Contrast* contrast : {&allowed, &missed}) {
    const std::vector<Sighting> there = features_in(contrast->other);
    for (const Sighting& sighting : features_in(contrast->wanted)) {
      if (!is_in_other_line(*contrast, sighting, there) && follows_from_the_move(*contrast, sighting)) {
        found.push_back(weighed(*contrast, sighting, position));
      }
    }
    for (const Sighting& sighting : choices_in(contrast->wanted, contrast->other)) {
      found.push_back(weighed(*contrast, sighting, position));
    }
  }
  const std::vector<Sighting> undone_anyway = features_undone_in(allowed.wanted);
  for (const Sighting& sighting : features_undone_in(allowed.other)) {
    const PlayedLine& line = missed.wanted;
    const bool is_by_choice = line.mover(sighting.ply).side() == line.defender() && !line.is_forced(sighting.ply);
    // One's own piece is not freed by being taken.
    const bool is_by_loss = line.taken(sighting.ply) && line.taken(sighting.ply).side() == line.attacker();
    const bool is_given_up =
        line.takes_last_mover(sighting.ply + 1) && line.move(sighting.ply).from() == sighting.points.front();
    const bool costs_a_piece = line.is_recapture(sighting.ply + 1) && line.gain(sighting.ply, sighting.ply + 2) < 0;
    if (has_motif(undone_anyway, sighting.motif) || is_by_choice || is_by_loss || is_given_up || costs_a_piece) {
      continue;
    }
    found.push_back(weighed(missed, sighting, relief));
  }
  return found;
}

}  // namespace chuhe
