// Turning what the table of a ProofSearch holds into a strategy, or into certainty that there is none.

#include "core/legal_moves.hpp"
#include "search/solve/proof_search.hpp"

namespace chuhe {
namespace {

// `successors` lists, for each node, those that it leads to. Nodes that nothing leads to are peeled off, and a cycle
// stays.
bool has_cycle(const std::vector<std::vector<int>>& successors) {
  std::vector<int> ways_in(successors.size());
  for (const auto& targets : successors) {
    for (const int target : targets) ++ways_in[target];
  }
  std::vector<int> peeled;
  for (int node = 0; node < std::ssize(successors); ++node) {
    if (ways_in[node] == 0) peeled.push_back(node);
  }
  for (std::size_t next = 0; next < peeled.size(); ++next) {
    for (const int target : successors[peeled[next]]) {
      if (--ways_in[target] == 0) peeled.push_back(target);
    }
  }
  return peeled.size() < successors.size();
}

}  // namespace

MateAnswer ProofSearch::prove(const Position& position, int moves) {
  for (;; ++round_) {
    const MateAnswer answer = settle(position, moves);
    if (answer != MateAnswer::no_mate || moves != kUnbounded) return answer;
    // If some presumed escape is a mate after all, the presumptions are dropped and the search starts over.
    if (const MateAnswer confirmed = confirm_no_mate(position); confirmed != MateAnswer::mate) return confirmed;
    if (round_ == UINT16_MAX) return MateAnswer::undecided;
  }
}

// There is no mate if the defender can stay for ever within a set of positions in which it has a move.
MateAnswer ProofSearch::confirm_no_mate(const Position& position) {
  constexpr std::size_t kLargestSet = 1 << 21;
  std::unordered_map<Key, int> safe{{key_of(position), 0}};  // numbered as they are found
  std::vector<std::vector<int>> without_quiet_replies(1);
  for (std::vector<Position> waiting{position}; !waiting.empty();) {
    const Position next = waiting.back();
    waiting.pop_back();
    if (knowledge_of(next).at_least == MateKnowledge::kNever) continue;
    MoveList moves = moves_to_try(next.board());
    effort_.spend(1 + moves.size());
    if (next.side_to_move() != attacker_) {
      const auto reply = safest_reply(next, safe);
      if (!reply) return effort_.must_pause() ? MateAnswer::undecided : MateAnswer::mate;
      moves = {};
      moves.push_back(*reply);
    }
    if (effort_.must_pause() || safe.size() + 8 * waiting.size() > kLargestSet) return MateAnswer::undecided;
    for (const Move move : moves) {
      const Position child = next.after(move);
      if (is_ended_by_rule(child) && count_legal_moves(child.board()) > 0) continue;
      const auto [entry, is_new] = safe.emplace(key_of(child), safe.size());
      if (is_new) waiting.push_back(child);
      without_quiet_replies.resize(safe.size());
      if (width_ == Width::all_moves && (next.side_to_move() == attacker_ || child.in_check())) {
        without_quiet_replies[safe.at(key_of(next))].push_back(entry->second);
      }
    }
  }
  escapes_by_perpetual_check_ = has_cycle(without_quiet_replies);
  return MateAnswer::no_mate;
}

std::optional<Move> ProofSearch::safest_reply(const Position& position, const std::unordered_map<Key, int>& safe) {
  const MoveList replies = legal_moves(position.board());
  std::optional<Move> presumed;
  for (const Move move : replies) {
    const MateKnowledge known = knowledge_of(position.after(move));
    if (is_proven(known, kUnbounded)) continue;
    if (known.at_least == MateKnowledge::kNever || safe.contains(key_of(position.after(move)))) return move;
    if (is_refuted(known, kUnbounded)) presumed = move;
  }
  for (const Move move : replies) {
    if (!presumed && settle(position.after(move), kUnbounded) == MateAnswer::no_mate) presumed = move;
  }
  return presumed;
}

bool ProofSearch::write_strategy(const Position& position, int moves, Strategy& strategy) {
  if (strategy.empty()) written_.clear();
  if (position.side_to_move() != attacker_) {
    const MoveList replies = legal_moves(position.board());
    return std::all_of(replies.begin(), replies.end(),
                       [&](Move reply) { return write_strategy(position.after(reply), moves, strategy); });
  }
  if (const auto done = written_.find(key_of(position)); done != written_.end() && done->second <= moves) return true;
  std::array<Child, kMaxMoves> storage;
  const Children children(storage.data(), expand(position, storage.data()));
  const auto quickest = [&children] {
    return std::min_element(children.begin(), children.end(),
                            [](const Child& a, const Child& b) { return a.knowledge.at_most < b.knowledge.at_most; });
  };

  moves = std::min<int>(moves, knowledge_of(position).at_most);
  if (children.empty() || moves == 0) return false;
  // The table may have lost the move, though it kept the position.
  if (quickest()->knowledge.at_most >= moves) {
    table_.store(key_of(position), {});
    if (settle(position, moves) != MateAnswer::mate) return false;
    expand(position, storage.data());
    for (Child& child : children) {
      if (quickest()->knowledge.at_most >= moves && settle(position.after(child.move), moves - 1) == MateAnswer::mate) {
        child.knowledge.at_most = moves - 1;
      }
    }
  }
  const Child best = *quickest();
  if (best.knowledge.at_most >= moves || !write_strategy(position.after(best.move), best.knowledge.at_most, strategy)) {
    return false;
  }
  // A quicker mate from here may have been written on the way down.
  if (int& distance = written_.try_emplace(key_of(position), kUnbounded).first->second;
      best.knowledge.at_most < distance) {
    distance = best.knowledge.at_most + 1;
    strategy[position.key()] = best.move;
  }
  return true;
}

}  // namespace chuhe
