#include "search/solve/proof_check.hpp"

#include "core/rules/judge.hpp"

namespace chuhe {

std::optional<int> ProofCheck::plies_to_mate() {
  const Key key = key_of(game_.position());
  if (const auto verdict = judge(game_, rules_)) {
    if (!is_mate(verdict->termination) || verdict->winner != attacker_) return std::nullopt;
    return plies_[key] = 0;
  }
  if (const auto known = plies_.find(key); known != plies_.end()) return known->second;

  MoveList moves = legal_moves(game_.position().board());
  if (game_.position().side_to_move() == attacker_) {
    const auto chosen = strategy_.find(game_.position().key());
    if (chosen == strategy_.end() || !moves.contains(chosen->second)) return std::nullopt;
    moves = {};
    moves.push_back(chosen->second);
  }
  int longest = 0;
  for (const Move move : moves) {
    game_.play(move);
    const auto plies = plies_to_mate();
    game_.undo();
    if (!plies) return std::nullopt;
    longest = std::max(longest, *plies + 1);
  }
  return plies_[key] = longest;
}

}  // namespace chuhe
