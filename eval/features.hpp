#pragma once

// Everything that the hand-written evaluation counts. Each feature owns a run of weights, and the evaluation is the sum
// of count times weight, so one survey of the board serves the search, the explanation and the tuner.

#include <array>
#include <cstdint>
#include <string_view>

#include "tables/keyed_array.hpp"

namespace chuhe {

// The headings under which features are shown to a person.
enum class Term : std::uint8_t { material, placement, mobility, king_safety, cannon_shapes, links, threats, tempo };
inline constexpr std::array kTerms{Term::material,      Term::placement, Term::mobility, Term::king_safety,
                                   Term::cannon_shapes, Term::links,     Term::threats,  Term::tempo};

enum class Feature : std::uint8_t {
  material,
  partners,
  king_point,
  advisor_point,
  elephant_point,
  horse_point,
  chariot_point,
  cannon_point,
  pawn_point,
  horse_moves,
  chariot_rank_moves,
  chariot_file_moves,
  cannon_moves,
  advisors_against,
  elephants_against,
  king_steps,
  palace_attacks,
  safe_checks,
  invasion,
  flank_invasion,
  exposed_king,
  hollow_cannon,
  doubly_screened_cannon,
  smothered_horse,
  cannon_with_guards,
  linked,
  pinned,
  attacked,
  hanging,
  tempo,
};

struct FeatureInfo {
  Term term;
  int size;
  int row;  // weights to a line, in the file that holds them
  std::string_view meaning;
};

// In the order of Feature. "Attackers" are horse, chariot, cannon and pawn, in that order.
inline constexpr std::array<FeatureInfo, 30> kFeatures{{
    {Term::material, 6, 6, "Material: advisor, elephant, horse, chariot, cannon, pawn"},
    {Term::material, 6, 6,
     "Partners: two horses, two chariots, two cannons; horse and chariot, chariot and cannon, cannon and horse"},
    {Term::placement, 6, 2,
     "General's point; in all placements, from the back rank up and from the edge to the centre"},
    {Term::placement, 3, 3, "Advisor's point"},
    {Term::placement, 4, 4, "Elephant's point"},
    {Term::placement, 50, 5, "Horse's point"},
    {Term::placement, 50, 5, "Chariot's point"},
    {Term::placement, 50, 5, "Cannon's point"},
    {Term::placement, 31, 5, "Pawn's point, from the last rank down"},
    {Term::mobility, 9, 5, "A horse's safe moves"},
    {Term::mobility, 9, 5, "A chariot's moves along its rank"},
    {Term::mobility, 10, 5, "A chariot's moves along its file"},
    {Term::mobility, 18, 6, "A cannon's quiet moves"},
    {Term::king_safety, 8, 4, "One advisor missing, then both, for each enemy attacker"},
    {Term::king_safety, 8, 4, "One elephant missing, then both, for each enemy attacker"},
    {Term::king_safety, 5, 5, "The general's safe steps"},
    {Term::king_safety, 4, 4, "Points of the enemy palace that each kind of attacker bears on"},
    {Term::king_safety, 6, 3, "A safe check by horse, chariot, cannon: for the side to move, then for the other"},
    {Term::king_safety, 27, 9, "Force across the river, against no advisor, one and two"},
    {Term::king_safety, 5, 5, "Attackers deep in one flank"},
    {Term::king_safety, 3, 3, "The general off its first point, for each enemy horse, chariot, cannon"},
    {Term::cannon_shapes, 8, 4,
     "An unscreened cannon facing the general along the rank, then the file, by partners (to 3)"},
    {Term::cannon_shapes, 8, 4, "The same behind two screens"},
    {Term::cannon_shapes, 1, 1, "A central cannon pinning a horse in the middle of the palace"},
    {Term::cannon_shapes, 2, 2, "For each cannon, its own advisors and elephants, which serve as screens"},
    {Term::links, 6, 6, "Guarded by its like: advisor, elephant, horse, chariot, cannon, crossed pawn"},
    {Term::threats, 6, 6, "Pinned: advisor, elephant, horse, chariot, cannon, pawn"},
    {Term::threats, 6, 3,
     "An enemy horse, chariot, cannon attacked by a lesser piece: by the side to move, then the other"},
    {Term::threats, 12, 6, "An unguarded enemy piece attacked: by the side to move, then the other"},
    {Term::tempo, 1, 1, "Having the move"},
}};

// Where each feature's weights start. The last entry is the number of weights.
inline constexpr auto kFirstWeight = [] {
  KeyedArray<Feature, int, kFeatures.size() + 1> first{};
  for (std::size_t index = 0; index < kFeatures.size(); ++index) {
    first.values[index + 1] = first.values[index] + kFeatures[index].size;
  }
  return first;
}();
inline constexpr int kWeightCount = kFirstWeight.values.back();

// A value with all attackers on the board, and with none. The two share one integer, so that one addition serves both.
class Weight {
 public:
  constexpr Weight() = default;
  constexpr Weight(int opening, int ending) : packed_(ending * kShift + opening) {}

  constexpr int opening() const { return static_cast<std::int16_t>(packed_); }
  constexpr int ending() const { return (packed_ - opening()) / kShift; }
  constexpr void add(Weight other, int times) { packed_ += other.packed_ * times; }

 private:
  static constexpr int kShift = 1 << 16;
  int packed_ = 0;
};

static_assert(Weight(-3, 7).opening() == -3 && Weight(-3, 7).ending() == 7 && Weight(3, -7).ending() == -7);

}  // namespace chuhe
