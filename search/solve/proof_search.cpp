#include "search/solve/proof_search.hpp"

#include "core/rules/judge.hpp"
#include "search/check_hints.hpp"
#include "search/parameters.hpp"

namespace chuhe {
namespace {

constexpr std::uint32_t kLargestProofNumber = 1U << 30U;

std::uint8_t one_move_more(std::uint8_t distance) {
  return distance >= ProofSearch::kUnbounded - 1 ? MateKnowledge::kNever : distance + 1;
}

// A bound that has grown round a cycle must not turn into "never", which is kept for lines that end.
std::uint8_t bound_one_move_more(std::uint8_t bound) { return bound >= ProofSearch::kUnbounded ? bound : bound + 1; }

}  // namespace

ProofSearch::ProofSearch(const Game& history, const Rules& rules, Width width, std::size_t table_bytes, Effort& effort)
    : root_(history.position().board()),
      attacker_(history.position().side_to_move()),
      rules_(rules),
      width_(width),
      is_near_move_limit_(rules.move_limit > 0 && rules.move_limit - history.position().counted_plies() < 60),
      effort_(effort),
      table_(table_bytes) {
  for (int ply = 0; ply < history.plies(); ++ply) {
    if (history.plies_since_same(ply) != 0) seen_twice_.push_back(history.position_at(ply).key());
  }
}

Key ProofSearch::key_of(const Position& position) const {
  return position.key() ^ (is_near_move_limit_ ? scramble(position.counted_plies()) : 0);
}

bool ProofSearch::is_ended_by_rule(const Position& position) const {
  return (is_near_move_limit_ && is_past_move_limit(position, rules_)) || has_no_attacker(position.board()) ||
         std::find(seen_twice_.begin(), seen_twice_.end(), position.key()) != seen_twice_.end();
}

MateKnowledge ProofSearch::knowledge_of(const Position& position) const {
  const MateKnowledge* known = table_.find(key_of(position));
  return known != nullptr ? *known : MateKnowledge{};
}

MoveList ProofSearch::moves_of_width(const Board& board) const {
  if (width_ == Width::all_moves || board.side_to_move() != attacker_) return legal_moves(board);
  MoveList checks;
  const CheckHints hints(board);
  for (const Move move : legal_moves(board)) {
    if ((board.is_capture(move) || hints.checks(board.at(move.from()).type(), move)) && gives_check(board, move)) {
      checks.push_back(move);
    }
  }
  return checks;
}

MoveList ProofSearch::moves_to_try(const Board& board) const {
  if (first_moves_.empty() || board != root_) return moves_of_width(board);
  MoveList allowed;
  for (const Move move : moves_of_width(board)) {
    if (std::ranges::count(first_moves_, move) > 0) allowed.push_back(move);
  }
  return allowed;
}

// An attacker's move is as promising as it leaves few replies, and a defender's as it takes something.
MateKnowledge ProofSearch::first_sight(const Board& board, Move move) const {
  if (board.side_to_move() != attacker_) {
    return board.is_capture(move) ? MateKnowledge{.proof = 3, .disproof = 1, .at_least = 1}
                                  : MateKnowledge{.proof = 2, .disproof = 2, .at_least = 1};
  }
  const int replies = count_legal_moves(board.after(move));
  if (replies == 0) return {.at_most = 0};
  return {.proof = 2U * replies, .at_least = 1};
}

std::size_t ProofSearch::expand(const Position& position, Child* children) {
  const MoveList moves = moves_to_try(position.board());
  effort_.spend(1 + moves.size());
  for (Child* child = children; const Move move : moves) {
    child->move = move;
    child->key = is_near_move_limit_ ? key_of(position.after(move)) : position.key_after(move);
    table_.prefetch(child++->key);
  }
  for (Child& child : Children(children, moves.size())) {
    const MateKnowledge* known = table_.find(child.key);
    child.knowledge = known != nullptr ? *known : first_sight(position.board(), child.move);
  }
  return moves.size();
}

bool ProofSearch::mates_in_one(const Position& position) {
  const MoveList moves = moves_to_try(position.board());
  effort_.spend(1 + moves.size());
  return !is_ended_by_rule(position) && std::any_of(moves.begin(), moves.end(), [&position](Move move) {
    return count_legal_moves(position.board().after(move)) == 0;
  });
}

// Most of a bounded search is spent here, so it does without the table.
bool ProofSearch::every_reply_allows_mate(const Position& position) {
  if (last_escape_ && is_legal(position.board(), last_escape_) && !mates_in_one(position.after(last_escape_))) {
    return false;
  }
  for (const Move move : legal_moves(position.board())) {
    if (move == last_escape_ || mates_in_one(position.after(move))) continue;
    last_escape_ = move;
    return false;
  }
  return true;
}

MateKnowledge ProofSearch::summary_of(Children children, bool attacks, int moves, MateKnowledge known) const {
  const int childs_moves = attacks && moves != kUnbounded ? moves - 1 : moves;
  std::uint8_t at_most = attacks ? MateKnowledge::kNever : 0;
  std::uint8_t at_least = at_most;
  std::uint32_t least = kLargestProofNumber;
  std::uint64_t sum = 0;
  int refuted = 0;
  for (const auto& [move, key, child] : children) {
    at_most = attacks ? std::min(at_most, child.at_most) : std::max(at_most, child.at_most);
    at_least = attacks ? std::min(at_least, child.at_least) : std::max(at_least, child.at_least);
    if (is_proven(child, childs_moves)) continue;
    refuted += is_refuted(child, childs_moves) ? 1 : 0;
    if (is_refuted(child, childs_moves)) continue;
    least = std::min(least, attacks ? child.proof : child.disproof);
    sum += attacks ? child.disproof : child.proof;
  }
  known.at_most = std::min(known.at_most, attacks ? one_move_more(at_most) : at_most);
  known.at_least = std::max(known.at_least, attacks ? bound_one_move_more(at_least) : at_least);
  if (is_proven(known, moves)) return known;
  if (sum == 0 || (!attacks && refuted > 0)) {
    if (moves == kUnbounded) known.presumed_safe_in = round_;
    return known;
  }
  (attacks ? known.proof : known.disproof) = least;
  (attacks ? known.disproof : known.proof) = std::min<std::uint64_t>(sum, kLargestProofNumber);
  return known;
}

MateKnowledge ProofSearch::search(const Position& position, int moves, Thresholds limits) {
  const Key key = key_of(position);
  const bool attacks = position.side_to_move() == attacker_;
  MateKnowledge known = knowledge_of(position);
  if (is_proven(known, moves) || is_refuted(known, moves)) return known;
  if (moves == kUnbounded && (path_.size() >= kMaxPly || std::find(path_.begin(), path_.end(), key) != path_.end())) {
    known.presumed_safe_in = round_;
    return known;
  }
  const std::uint64_t nodes_before = effort_.nodes();
  if (!attacks && count_legal_moves(position.board()) == 0) {
    known.at_most = 0;
  } else if (is_ended_by_rule(position)) {
    known.at_least = MateKnowledge::kNever;
  } else if (moves <= 1) {
    const bool mates = moves == 1 && (attacks ? mates_in_one(position) : every_reply_allows_mate(position));
    (mates ? known.at_most : known.at_least) = mates ? 1 : moves + 1;
  } else {
    // Raw storage, since setting up every slot would cost more than the few that are used.
    alignas(Child) std::array<std::byte, kMaxMoves * sizeof(Child)> storage;
    auto* first = reinterpret_cast<Child*>(storage.data());
    const Children children(first, expand(position, first));
    const int childs_moves = attacks && moves != kUnbounded ? moves - 1 : moves;
    const auto chosen_by = attacks ? &MateKnowledge::proof : &MateKnowledge::disproof;
    const auto summed = attacks ? &MateKnowledge::disproof : &MateKnowledge::proof;
    const auto [chosen_limit, sum_limit] = attacks ? limits : Thresholds{limits.disproof, limits.proof};
    path_.push_back(key);
    // The first step is taken whatever the numbers say, or those of a cycle could keep each other up for ever.
    for (bool has_stepped = false;; has_stepped = true) {
      known = summary_of(children, attacks, moves, known);
      const bool is_over_limit = known.proof >= limits.proof || known.disproof >= limits.disproof;
      if (is_proven(known, moves) || is_refuted(known, moves) || effort_.must_pause()) break;
      if (is_over_limit && (has_stepped || known.work == 0 || moves != kUnbounded)) break;
      Child* best = nullptr;
      std::uint32_t second = kLargestProofNumber;
      for (Child& child : children) {
        if (is_proven(child.knowledge, childs_moves) || is_refuted(child.knowledge, childs_moves)) continue;
        const bool leads = best == nullptr || child.knowledge.*chosen_by < best->knowledge.*chosen_by;
        if (best != nullptr) second = std::min(second, (leads ? best : &child)->knowledge.*chosen_by);
        if (leads) best = &child;
      }
      // Going half as far again as the second best keeps the search from hopping between the two.
      const std::uint32_t own_limit = std::min(chosen_limit, second + second / 2 + 2);
      const std::uint32_t share = sum_limit - std::min(sum_limit, known.*summed) + best->knowledge.*summed;
      best->knowledge = search(position.after(best->move), childs_moves,
                               attacks ? Thresholds{own_limit, share} : Thresholds{share, own_limit});
    }
    path_.pop_back();
  }
  known.work = std::min<std::uint64_t>(known.work + 1 + effort_.nodes() - nodes_before, UINT32_MAX);
  table_.store(key, known);
  return known;
}

MateAnswer ProofSearch::settle(const Position& position, int moves) {
  const MateKnowledge known = search(position, moves, {2 * kLargestProofNumber, 2 * kLargestProofNumber});
  return is_proven(known, moves)    ? MateAnswer::mate
         : is_refuted(known, moves) ? MateAnswer::no_mate
                                    : MateAnswer::undecided;
}

}  // namespace chuhe
