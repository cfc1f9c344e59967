#include "study/motifs/telling.hpp"

#include <algorithm>
#include <map>

#include "core/tactics/exchange.hpp"
#include "core/tactics/threats.hpp"
#include "study/motifs/mates.hpp"
#include "study/motifs/tactics.hpp"

namespace chuhe {
namespace {

bool is_one_of(Motif motif, std::initializer_list<Motif> motifs) {
  return std::ranges::find(motifs, motif) != motifs.end();
}

// Books stop a line as soon as the gain is plain, so a blow that still stands at its end counts as well.
bool achieves_something(const PlayedLine& line, std::span<const Sighting> tactics) {
  if (line.ends_in_mate()) return true;
  const Board& end = line.end();
  const bool has_last_word = end.side_to_move() == line.attacker();
  const Move recapture = has_last_word ? Move{} : gainful_capture_on(end, line.move(line.plies() - 1).to());
  if (line.gain() > (recapture ? exchange_gain(end, recapture) : 0)) return true;
  const auto holds_fast = [&](const Sighting& tactic) {
    return tactic.ply + 2 >= line.plies() && is_one_of(tactic.motif, {Motif::pin, Motif::trapped_piece});
  };
  return !threats_of(end, line.attacker()).empty() || (!has_last_word && line.checks(line.plies() - 1)) ||
         threatened_mate(end, line.attacker(), 3) || std::ranges::any_of(tactics, holds_fast);
}

// It aims at pieces, and the line goes on to take none of them.
bool comes_to_nothing(const PlayedLine& line, const Sighting& tactic) {
  using enum Motif;
  const auto is_taken = [&](Square point) {
    return line.after(tactic.ply).pieces(line.defender()).contains(point) && line.capture_of(point, tactic.ply);
  };
  return is_one_of(tactic.motif, {fork, double_threat, skewer, discovered_attack, trapped_piece, capture_with_check}) &&
         (line.ends_in_mate() || tactic.ply + 2 < line.plies()) && std::ranges::none_of(tactic.points, is_taken);
}

// What the defender throws in to put a mate off is no idea of the attacker's.
bool is_spoil_of_mate(const PlayedLine& line, const Sighting& tactic) {
  return line.ends_in_mate() && is_one_of(tactic.motif, {Motif::hanging_piece, Motif::losing_trade});
}

// The earlier a tactic comes the more it tells, unless it only prepares the next move's or repeats another's name.
int lateness(const PlayedLine& line, const Sighting& tactic, std::span<const Sighting> all) {
  using enum Motif;
  constexpr int kAfterTheNextMove = 3;
  const std::initializer_list<Motif> means{clearance, zwischenzug, blocking, deflection, attraction};
  const auto is_also = [&](std::initializer_list<Motif> motifs) {
    return std::ranges::any_of(
        all, [&](const Sighting& other) { return other.ply == tactic.ply && is_one_of(other.motif, motifs); });
  };
  if (comes_to_nothing(line, tactic) || (tactic.motif == double_threat && is_also({fork, discovered_attack}))) {
    return tactic.ply + line.plies();
  }
  const bool prepares = is_one_of(tactic.motif, means) && !line.ends_in_mate();
  return tactic.ply + (prepares || (tactic.motif == sacrifice && is_also(means)) ? kAfterTheNextMove : 0);
}

}  // namespace

std::vector<Motif> telling_motifs(const Board& start, std::span<const Move> moves) {
  constexpr std::size_t kMostMotifs = 3;
  constexpr std::size_t kLongestCombination = 40;
  if (moves.empty()) return {};
  Board board = start;
  for (; moves.size() > kLongestCombination; moves = moves.subspan(2)) board = board.after(moves[0]).after(moves[1]);
  const PlayedLine line(board, moves, start.side_to_move());
  std::vector<Sighting> ranked = mates_in(line);
  // Against a bare general there is nothing to deflect or to win.
  const bool is_bare = board.pieces(line.defender()).count() == 1;
  if (const std::vector<Sighting> tactics = tactics_in(line); !is_bare && achieves_something(line, tactics)) {
    std::multimap<int, Sighting> by_lateness;
    for (const Sighting& tactic : tactics) {
      if (!is_spoil_of_mate(line, tactic)) by_lateness.emplace(lateness(line, tactic, tactics), tactic);
    }
    for (const auto& entry : by_lateness) ranked.push_back(entry.second);
  }
  std::vector<Motif> motifs;
  for (const Sighting& sighting : ranked) {
    const bool is_new = std::ranges::find(motifs, sighting.motif) == motifs.end();
    if (is_new && motifs.size() < kMostMotifs) motifs.push_back(sighting.motif);
  }
  return motifs;
}

}  // namespace chuhe
