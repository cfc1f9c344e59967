#include "study/review/findings.hpp"

#include <algorithm>

#include "core/legal_moves.hpp"
#include "core/tactics/exchange.hpp"
#include "core/tactics/threats.hpp"
#include "eval/win_model.hpp"
#include "study/motifs/features.hpp"
#include "study/motifs/mates.hpp"
#include "study/motifs/tactics.hpp"
#include "study/review/balance.hpp"

namespace chuhe {
namespace {

// The two lines as one side sees them: the one that it would rather have, and the other.
struct Contrast {
  const TwoLines& lines;
  bool is_missed;
  PlayedLine wanted;
  PlayedLine other;
  Score wanted_score;
  Score other_score;
};

Contrast contrast_for(const TwoLines& lines, Side side) {
  const PlayedLine better(lines.start.board(), lines.better, side);
  const PlayedLine played(lines.start.board(), lines.played, side);
  if (side == lines.start.side_to_move()) return {lines, true, better, played, lines.better_score, lines.played_score};
  return {lines, false, played, better, -lines.played_score, -lines.better_score};
}

struct WeighedFinding {
  Finding finding;
  int weight;  // less, the later it comes in its line
};
constexpr int kWeightOfMate = 1000;
constexpr int kWeightOfPiece = 100;

std::optional<WeighedFinding> mate_finding(const Contrast& contrast) {
  const PlayedLine& line = contrast.wanted;
  // Without the score, the mate may be only the defender's error further down the line.
  if (!line.ends_in_mate() || !contrast.wanted_score.is_win() || contrast.other.ends_in_mate()) return std::nullopt;
  const std::vector<Sighting> names = mates_in(line);
  Finding finding{names.empty() ? plain_mate(line) : names.front(), Finding::Stake::mate, contrast.is_missed};
  finding.was_threatened = !contrast.is_missed && !contrast.lines.start.in_check() &&
                           threatened_mate(line.start(), line.attacker(), 3) == line.move(1);
  return {{finding, kWeightOfMate}};
}

// Whether a tactic is what wins the piece that is taken at `capture`.
bool brings_in(const PlayedLine& line, const Sighting& tactic, int capture) {
  using enum Motif;
  const auto is_prey = [&](Square point) { return line.capture_of(point, tactic.ply) == capture; };
  const int wait = capture - tactic.ply;
  const std::span<const Square> targets = std::span(tactic.points).subspan(1);
  switch (tactic.motif) {
    case hanging_piece:
    case losing_trade: return wait == 0;
    case capture_with_check:
      if (wait == 0) return targets.back() == line.move(capture).to();
      return is_prey(targets.back()) && !line.takes_last_mover(tactic.ply + 1);
    case fork:
    case double_threat:
    case discovered_check:
    case discovered_attack:
    case skewer: return wait <= 4 && std::ranges::any_of(targets, is_prey);
    case pin:
    case trapped_piece: return wait <= 6 && std::ranges::any_of(targets, is_prey);
    case removing_the_defender:
    case deflection:
    case interference: return wait == 2 && is_prey(targets.back());
    case attraction: return wait == 4 && line.move(capture).to() == tactic.points.front();
    default: return false;
  }
}

bool was_threatened(const Contrast& contrast, int capture) {
  const PlayedLine& line = contrast.wanted;
  if (contrast.is_missed || capture != 1 || contrast.lines.start.in_check() || line.takes_last_mover(1)) return false;
  const Board passed = with_turn(line.start(), line.attacker());
  return line.move(0) && is_legal(passed, line.move(1)) && exchange_gain(passed, line.move(1)) > 0;
}

// What to call the capture when no tactic leads to it.
Motif motif_of_capture(const Contrast& contrast, const Capture& prey) {
  const PlayedLine& line = contrast.wanted;
  const auto has = [&](PieceType type) { return line.end().count(line.attacker(), type); };
  if (prey.piece.type() == PieceType::elephant && has(PieceType::cannon) > 0) return Motif::missing_elephant;
  if (prey.piece.type() == PieceType::advisor && has(PieceType::chariot) == 2) return Motif::missing_advisor;
  return prey.piece.type() == PieceType::pawn ? Motif::won_pawn : Motif::won_piece;
}

Sighting how_it_is_won(const Contrast& contrast, const Capture& prey) {
  const PlayedLine& line = contrast.wanted;
  const Move capture = line.move(prey.ply);
  const Move last_capture = contrast.lines.last_capture;
  if (prey.ply == 0 && last_capture && last_capture.to() == capture.to()) {
    return {Motif::missed_recapture, 0, {capture.to()}};
  }
  if (is_major(prey.piece) && was_threatened(contrast, prey.ply)) return {Motif::ignored_threat, 1, {capture.to()}};
  for (const Sighting& tactic : tactics_in(line)) {
    if (tactic.ply <= prey.ply && brings_in(line, tactic, prey.ply)) return tactic;
  }
  return {motif_of_capture(contrast, prey), prey.ply, {capture.to()}};
}

std::vector<Piece> pieces_of(const std::vector<Capture>& captures) {
  std::vector<Piece> pieces;
  for (const Capture& capture : captures) pieces.push_back(capture.piece);
  return pieces;
}

int weight_of_gain(const Contrast& contrast, const Capture& prey, int gain) {
  const PlayedLine& line = contrast.wanted;
  if (is_major(prey.piece)) {
    // Far down a line, a piece that the scores do not bear out is given for something that the line does not show.
    const bool is_borne_out = prey.ply <= 3 || contrast.wanted_score - contrast.other_score >= 20 * gain;
    return (gain >= 2 && is_borne_out ? kWeightOfPiece + 10 * gain : 16) - prey.ply;
  }
  if (prey.piece.type() != PieceType::pawn) return 18 + 2 * gain - 2 * prey.ply;
  const Square point = line.move(prey.ply).to();
  const bool matters = point.file() == 4 || point.half() == line.attacker();
  return 11 + 2 * gain + (matters ? 3 : 0) - 2 * prey.ply;
}

// Whether the other line has the same piece taken on the same point, and for nothing there either.
bool happens_anyway(const Contrast& contrast, const Capture& capture) {
  const PlayedLine& other = contrast.other;
  return std::ranges::any_of(other.attacking_plies(), [&](int ply) {
    return other.taken(ply) == capture.piece && other.move(ply).to() == contrast.wanted.move(capture.ply).to() &&
           !other.takes_last_mover(ply + 1) && !(other.takes_last_mover(ply) && other.taken(ply - 1));
  });
}

// What the wanted line ends up ahead by, and the other does not win as well.
std::vector<Capture> winnings(const Contrast& contrast) {
  const std::vector<Capture> won_there = balance_of(contrast.other).won;
  std::vector<Capture> won = beyond(balance_of(contrast.wanted).won, won_there);
  std::erase_if(won, [&](const Capture& each) { return happens_anyway(contrast, each); });
  if (!contrast.is_missed) return won;
  // The mover has not missed what the line played takes, even if it then gives as much back.
  std::erase_if(won, [&](const Capture& each) { return each.piece == contrast.other.taken(0); });
  return beyond(won, beyond(untraded_captures(contrast.other), won_there));
}

// If a cannon goes for a horse and then a horse is lost, the balance shows a cannon, but the horse is the damage.
Capture decisive_capture(const PlayedLine& line, const Capture& won) {
  const std::vector<Capture> untraded = untraded_captures(line);
  if (std::ranges::find(untraded, won.ply, &Capture::ply) != untraded.end()) return won;
  const auto like = std::ranges::find_if(untraded, [&](const Capture& each) { return beyond({each}, {won}).empty(); });
  return like == untraded.end() ? won : *like;
}

// The move takes a piece, and its line gives back one like those that the better line has `kept`.
std::optional<WeighedFinding> returned_material(const Contrast& contrast, const std::vector<Capture>& kept, int gain) {
  const PlayedLine& line = contrast.wanted;
  if (!is_major(line.taken(0))) return std::nullopt;
  for (const int ply : line.attacking_plies()) {
    const Capture prey{ply, line.taken(ply)};
    if (!is_major(prey.piece) || !beyond({prey}, kept).empty() || happens_anyway(contrast, prey)) continue;
    const Sighting sighting{Motif::returned_material, ply, {line.move(ply).to()}};
    return {{{sighting, Finding::Stake::material, false, {prey.piece}}, weight_of_gain(contrast, prey, gain)}};
  }
  return std::nullopt;
}

std::optional<WeighedFinding> material_finding(const Contrast& contrast) {
  const PlayedLine& line = contrast.wanted;
  const Balance here = balance_of(line);
  const Balance there = balance_of(contrast.other);
  const int lead = worth_of(here.won) - worth_of(here.given);
  const int gain = lead - worth_of(there.won) + worth_of(there.given);
  if (gain <= 0 || line.ends_in_mate() || contrast.other.ends_in_mate()) return std::nullopt;

  const std::vector<Capture> won = winnings(contrast);
  if (worth_of(won) > worth_of(here.given)) {
    const Capture prey = decisive_capture(line, won.front());
    Finding finding{how_it_is_won(contrast, prey), Finding::Stake::material, contrast.is_missed, pieces_of(won),
                    pieces_of(here.given)};
    finding.was_threatened = was_threatened(contrast, prey.ply);
    return {{finding, weight_of_gain(contrast, prey, std::min(lead, gain))}};
  }
  return contrast.is_missed ? std::nullopt : returned_material(contrast, beyond(there.given, here.given), gain);
}

// How much a player would make of a feature, or 0 where it is beside the point.
int weight_of_feature(const Contrast& contrast, Motif motif) {
  constexpr int kOpeningMoves = 12;
  const bool is_defending = expected_points(contrast.other_score) < 40;
  const bool is_lost = expected_points(contrast.wanted_score) < 25;
  switch (motif) {
    case Motif::drawn_ending: return is_defending && !is_lost ? 24 : 0;
    case Motif::hollow_cannon: return 22;
    case Motif::mating_threat: return 20;
    case Motif::exposed_general: return 17;
    case Motif::crossed_pawn: return 16;
    case Motif::central_cannon:
    case Motif::bottom_cannon:
    case Motif::smothered_horse:
    case Motif::pin: return 15;
    case Motif::simplification: return is_defending ? 14 : 0;
    case Motif::slow_development: return contrast.lines.start.move_number() <= kOpeningMoves ? 13 : 0;
    case Motif::invading_horse: return 13;
    case Motif::initiative: return 11;
    case Motif::wasted_move: return contrast.is_missed ? 0 : 13;
    case Motif::invading_chariot:
    case Motif::hobbled_horse:
    case Motif::sealed_chariot: return 12;
    default: return 10;
  }
}

// Those of `here` whose motif is not among `there`.
void add_features(std::vector<WeighedFinding>& found, const Contrast& contrast, Finding::Stake stake,
                  const std::vector<Sighting>& here, const std::vector<Sighting>& there) {
  for (const Sighting& sighting : here) {
    if (std::ranges::find(there, sighting.motif, &Sighting::motif) != there.end()) continue;
    // What the other side chooses to do later on is no consequence of the move.
    const PlayedLine& line = contrast.wanted;
    const bool is_by_choice =
        sighting.ply > 0 && line.mover(sighting.ply).side() == line.defender() && !line.is_forced(sighting.ply);
    if (is_by_choice) continue;
    const int weight = weight_of_feature(contrast, sighting.motif) - (stake == Finding::Stake::relief ? 2 : 0);
    found.push_back({{sighting, stake, contrast.is_missed}, weight - sighting.ply * 3 / 2});
  }
}

}  // namespace

std::vector<Finding> findings_of(const TwoLines& lines) {
  // Below this a feature is too slight, or too far from the move, to be the reason.
  constexpr int kLeastWeight = 8;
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
  std::vector<WeighedFinding> found;
  for (const Contrast* contrast : {&allowed, &missed}) {
    for (const auto& finding : {mate_finding(*contrast), material_finding(*contrast)}) {
      if (finding) found.push_back(*finding);
    }
  }
  if (std::ranges::none_of(found, [](const WeighedFinding& each) { return each.weight >= kWeightOfPiece; })) {
    for (const Contrast* contrast : {&allowed, &missed}) {
      add_features(found, *contrast, Finding::Stake::position, features_in(contrast->wanted),
                   features_in(contrast->other));
    }
    add_features(found, missed, Finding::Stake::relief, features_undone_in(allowed.other),
                 features_undone_in(allowed.wanted));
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
