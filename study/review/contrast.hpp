#pragma once

// What the three kinds of finding share: mates, material (material_findings.cpp) and quiet reasons
// (quiet_findings.cpp).

#include <optional>
#include <vector>

#include "study/motifs/played_line.hpp"
#include "study/review/findings.hpp"

namespace chuhe {

// The two lines as one side sees them: the one that it would rather have, and the other.
struct Contrast {
  const TwoLines& lines;
  bool is_missed;
  PlayedLine wanted;
  PlayedLine other;
  Score wanted_score;
  Score other_score;
};

struct WeighedFinding {
  Finding finding;
  int weight;  // less, the later it comes in its line
};
inline constexpr int kWeightOfMate = 1000;
inline constexpr int kWeightOfPiece = 100;
// Below this a finding is too slight, or too far from the move, to be the reason.
inline constexpr int kLeastWeight = 8;

std::optional<WeighedFinding> material_finding(const Contrast& contrast);
// `allowed` is the opponent's view of the two lines, and `missed` the mover's.
std::vector<WeighedFinding> quiet_findings(const Contrast& allowed, const Contrast& missed);

}  // namespace chuhe
