// Pieces that one line wins and the other does not, and the tactic that wins them.

#include <algorithm>

#include "core/legal_moves.hpp"
#include "core/tactics/exchange.hpp"
#include "study/motifs/tactics.hpp"
#include "study/review/balance.hpp"
#include "study/review/contrast.hpp"

namespace chuhe {
namespace {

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
  if (prey.ply == 0 && contrast.lines.takes_back(capture)) return {Motif::missed_recapture, 0, {capture.to()}};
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

// `gain` is what the wanted line wins, and `gap` all that it has over the other.
int weight_of_gain(const Contrast& contrast, const Capture& prey, int gain, int gap) {
  const PlayedLine& line = contrast.wanted;
  // Far down a line, a piece that the scores do not bear out is given for something that the line does not show.
  const auto fits_scores = [&](int worth) {
    return worth >= 2 && (prey.ply <= 3 || contrast.wanted_score - contrast.other_score >= 20 * worth);
  };
  // What falls so late is rather the outcome, so a strong quiet reason goes before it.
  constexpr int kLatePly = 12;
  if (is_major(prey.piece) && prey.ply >= kLatePly && fits_scores(gain)) return 14;
  if (is_major(prey.piece)) return (fits_scores(gain) ? kWeightOfPiece + 10 * gain : 16) - prey.ply;
  // A pawn or guard that was offered later on, or that costs its captor, is not the point of the line.
  const bool is_offered = prey.ply >= 2 && prey.piece.type() == PieceType::pawn && line.takes_last_mover(prey.ply);
  const bool costs_a_piece = line.is_recapture(prey.ply + 1) && is_major(line.taken(prey.ply + 1));
  if (is_offered || (costs_a_piece && gain < 2)) return 0;
  const Square point = line.move(prey.ply).to();
  const bool is_key_pawn = point.file() == 4 || point.half() == line.attacker();
  const int worth = is_guard(prey.piece.type()) ? 16 : is_key_pawn ? 14 : 12;
  return std::max(worth + 2 * gain - 2 * prey.ply,
                  fits_scores(gap) && !costs_a_piece && prey.ply < kLatePly ? kLeastWeight : 0);
}

// Whether the other line has the same piece taken on the same point, and for nothing there either.
bool happens_anyway(const Contrast& contrast, const Capture& capture) {
  const PlayedLine& other = contrast.other;
  return std::ranges::any_of(other.attacking_plies(), [&](int ply) {
    return other.taken(ply) == capture.piece && other.move(ply).to() == contrast.wanted.move(capture.ply).to() &&
           !other.takes_last_mover(ply + 1) && !other.is_recapture(ply);
  });
}

// What the wanted line ends up ahead by, and the other does not win as well.
std::vector<Capture> winnings(const Contrast& contrast) {
  const std::vector<Capture> won_there = balance_of(contrast.other).won;
  std::vector<Capture> won = balance_of(contrast.wanted).won;
  // So that the other line's captures answer first for the very same ones.
  std::stable_partition(won.begin(), won.end(), [&](const Capture& each) { return happens_anyway(contrast, each); });
  won = beyond(won, won_there);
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

// The line played takes a piece, at once or one of those that the better line has `kept`, but gives one like it back.
std::optional<WeighedFinding> returned_material(const Contrast& contrast, std::vector<Capture> kept, int gain) {
  constexpr int kLatestPly = 7;
  const PlayedLine& line = contrast.wanted;
  if (!is_major(line.taken(0))) {
    std::erase_if(kept,
                  [&](const Capture& each) { return !line.capture_of(contrast.other.origin_of_prey(each.ply), -1); });
  }
  for (const int ply : line.attacking_plies()) {
    if (ply > kLatestPly) break;
    const Capture prey{ply, line.taken(ply)};
    if (!is_major(prey.piece) || line.is_recapture(ply + 1) || !beyond({prey}, kept).empty() ||
        happens_anyway(contrast, prey)) {
      continue;
    }
    const Sighting sighting{Motif::returned_material, ply, {line.move(ply).to()}};
    return {{{sighting, Finding::Stake::material, false, {prey.piece}}, weight_of_gain(contrast, prey, gain, gain)}};
  }
  return std::nullopt;
}

// The lines of an older review may, and their material then says nothing.
bool stops_in_mid_exchange(const PlayedLine& line) {
  const int last = line.plies() - 1;
  if (!line.taken(last)) return false;
  const Move recapture = gainful_capture_on(line.end(), line.move(last).to());
  return recapture && exchange_gain(line.end(), recapture) >= 2;
}

}  // namespace

std::optional<WeighedFinding> material_finding(const Contrast& contrast) {
  const PlayedLine& line = contrast.wanted;
  const Balance here = balance_of(line);
  const Balance there = balance_of(contrast.other);
  const int lead = worth_of(here.won) - worth_of(here.given);
  const int gain = lead - worth_of(there.won) + worth_of(there.given);
  if (gain <= 0 || line.ends_in_mate() || contrast.other.ends_in_mate()) return std::nullopt;
  if (stops_in_mid_exchange(line) || stops_in_mid_exchange(contrast.other)) return std::nullopt;

  const std::vector<Capture> won = winnings(contrast);
  if (worth_of(won) > worth_of(here.given)) {
    const Capture prey = decisive_capture(line, won.front());
    Finding finding{how_it_is_won(contrast, prey), Finding::Stake::material, contrast.is_missed, pieces_of(won),
                    pieces_of(here.given)};
    // The sum that is told must be the line's own, though the other line may win some of it too.
    for (const Capture& also : beyond(here.won, won)) {
      if (is_major(also.piece)) finding.won.push_back(also.piece);
    }
    finding.was_threatened = was_threatened(contrast, prey.ply);
    return {{finding, weight_of_gain(contrast, prey, std::min(lead, gain), gain)}};
  }
  return contrast.is_missed ? std::nullopt : returned_material(contrast, beyond(there.given, here.given), gain);
}

}  // namespace chuhe
