#include "study/review/findings.hpp"

#include <algorithm>

#include "core/tactics/threats.hpp"
#include "study/motifs/mates.hpp"
#include "study/review/contrast.hpp"

namespace chuhe {
namespace {

Contrast contrast_for(const TwoLines& lines, Side side) {
  const PlayedLine better(lines.start.board(), lines.better, side);
  const PlayedLine played(lines.start.board(), lines.played, side);
  if (side == lines.start.side_to_move()) return {lines, true, better, played, lines.better_score, lines.played_score};
  return {lines, false, played, better, -lines.played_score, -lines.better_score};
}

std::optional<WeighedFinding> mate_finding(const Contrast& contrast) {
  const PlayedLine& line = contrast.wanted;
  // Without the score, the mate may be only the defender's error further down the line.
  if (!line.ends_in_mate() || !contrast.wanted_score.is_win()) return std::nullopt;
  if (contrast.other.ends_in_mate() && contrast.other.plies() <= line.plies()) return std::nullopt;
  const std::vector<Sighting> names = mates_in(line);
  Finding finding{names.empty() ? plain_mate(line) : names.front(), Finding::Stake::mate, contrast.is_missed};
  finding.was_threatened = !contrast.is_missed && !contrast.lines.start.in_check() &&
                           threatened_mate(line.start(), line.attacker(), 3) == line.move(1);
  return {{finding, kWeightOfMate}};
}

}  // namespace

std::vector<Finding> findings_of(const TwoLines& lines) {
  // No search gives a longer one, and the detectors' time grows with the cube of the length.
  constexpr std::size_t kLongestLine = 300;
  if (std::max(lines.better.size(), lines.played.size()) > kLongestLine) return {};
  const Side mover = lines.start.side_to_move();
  const Contrast allowed = contrast_for(lines, opponent(mover));
  const Contrast missed = contrast_for(lines, mover);
  if (lines.is_forfeit) {
    const int last_own = (allowed.wanted.plies() - 1) / 2 * 2;
    return {{{Motif::forbidden_repetition, last_own, {lines.played[last_own].to()}}, Finding::Stake::rule}};
  }
  // Beside a mate that comes either way, nothing else matters.
  if (allowed.wanted.ends_in_mate() && allowed.other.ends_in_mate()) return {};
  std::vector<WeighedFinding> found;
  for (const Contrast* contrast : {&allowed, &missed}) {
    for (const auto& finding : {mate_finding(*contrast), material_finding(*contrast)}) {
      if (finding) found.push_back(*finding);
    }
  }
  const bool mates_either_way = missed.wanted.ends_in_mate() && missed.other.ends_in_mate();
  if (!mates_either_way &&
      std::ranges::none_of(found, [](const WeighedFinding& each) { return each.weight >= kWeightOfPiece; })) {
    std::ranges::copy(quiet_findings(allowed, missed), std::back_inserter(found));
  }
  std::ranges::stable_sort(found, std::greater(), &WeighedFinding::weight);
  if (found.empty() || found.front().weight < kLeastWeight) return {};

  std::vector<Finding> findings{found.front().finding};
  const auto second = std::ranges::find(found, !findings.front().is_missed,
                                        [](const WeighedFinding& each) { return each.finding.is_missed; });
  if (second != found.end() && second->weight >= kWeightOfPiece) findings.push_back(second->finding);
  return findings;
}

}  // namespace chuhe
