#pragma once

// The named patterns: mates, tactics, and the quieter things that a move can gain or give away.

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/text/phrase.hpp"
#include "tables/square.hpp"

namespace chuhe {

enum class Motif : std::uint8_t {
  stalemate,
  horse_cannon,
  double_cannons,
  smothered_cannon,
  heaven_and_earth_cannons,
  iron_bolt,
  double_horses,
  octagonal_horse,
  angler_horse,
  tiger_silhouette,
  elbow_horse,
  palcorner_horse,
  cannons_sandwiching_chariot,
  double_chariots,
  moon_scooping,
  two_devils,
  repatriation_of_buddha,
  throat_cutting,
  detonating_mine,
  spring_horse,
  headhunter_cannon,
  double_check,
  white_faced_general,
  smothered_mate,
  flanking_trio,

  fork,
  double_threat,
  capture_with_check,
  discovered_check,
  discovered_attack,
  pin,
  skewer,
  deflection,
  attraction,
  blocking,
  clearance,
  interference,
  trapped_piece,
  sacrifice,
  zwischenzug,
  removing_the_defender,
  hanging_piece,
  losing_trade,

  hollow_cannon,
  smothered_horse,
  bottom_cannon,
  crossed_pawn,
  missing_advisor,
  missing_elephant,
  sealed_chariot,
  slow_development,
  hobbled_horse,
  central_cannon,
  invading_horse,
  invading_chariot,
  exposed_general,
  mating_threat,
  initiative,
  lost_tempo,
  wasted_move,
  simplification,
  drawn_ending,
  repetition,

  loose_pawn,
  guard_raid,
  pawn_grab,
  hasty_capture,
  wrong_piece,
  detour,
  restless_piece,
  idle_sortie,
  wandering_general,
  needless_trade,
  allowed_trade,
  stranded_horse,
  dropped_pawn,
  allowed_check,
  withdrawn_cannon,
  loosened_guards,
  edge_pawn,
  spent_pawn,
  deserted_post,
  released_pin,
  self_block,
  king_hunt,
  prevention,
  timely_trade,
  timely_capture,
  spared_piece,
  linked_guards,
  idle_chariot,
  riverbank,
  freed_horse,
  central_break,
  move_order,

  mate,
  forbidden_repetition,
  ignored_threat,
  missed_recapture,
  returned_material,
  won_piece,
  won_pawn,
};

std::string_view keyword_of(Motif motif);  // "horse-cannon"
Phrase name_of(Motif motif);               // "horse-and-cannon mate"

// Where a line shows a motif.
struct Sighting {
  Motif motif;
  int ply;                     // the move that makes it, from 0
  std::vector<Square> points;  // after that move: the piece that acts, and then what it acts on
};

}  // namespace chuhe
