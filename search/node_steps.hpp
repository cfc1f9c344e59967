#pragma once

// What the search does on entering and leaving every node. Part of worker.cpp, kept in a header so that it is inlined.

#include "core/legal_moves.hpp"
#include "core/rules/judge.hpp"
#include "search/damping.hpp"
#include "search/rule_score.hpp"
#include "search/table_key.hpp"
#include "search/tablebase_probe.hpp"
#include "search/worker.hpp"

namespace chuhe {

[[gnu::flatten]] inline void Worker::play(Move move) {
  const Key key = path_.position().key_after(move);
  table_.prefetch(key);
  if (by_network_) by_network_->prefetch(key);
  stack(ply()).piece_to = piece_to_of(path_.position().board(), move);
  path_.play(move);
  if (++nodes_ >= next_report_) {
    next_report_ = nodes_ + overseer_(static_cast<int>(nodes_ - nodes_reported_));
    nodes_reported_ = nodes_;
  }
}

// Only a capture leads into a table.
[[gnu::noinline]] inline OptionalScore Worker::score_from_tablebases() {
  const auto [is_hit, score] = tablebases_->probe_node(path_.position(), rules_);
  tablebase_hits_ += is_hit ? 1 : 0;
  return score ? OptionalScore(score->delayed(ply())) : OptionalScore();
}

[[gnu::noinline]] inline void Worker::mark_loop() {
  const int first = first_ply_resting_on_path(path_, root_ply_) - root_ply_;
  for (int inside = first; inside < ply(); ++inside) stack(inside).draw_rests_on_path = true;
}

// A verdict depends on the path, so it comes before the hash table, which knows only the position.
[[gnu::always_inline]] inline OptionalScore Worker::score_without_search(Window& window) {
  if (rule_may_apply(path_, rules_)) [[unlikely]] {
    mark_loop();
    if (const auto score = score_by_rule(path_, rules_, root_ply_, judged_loops_)) return *score;
  }
  if (tablebases_ != nullptr && path_.position().counted_plies() == 0) [[unlikely]] {
    if (const auto score = score_from_tablebases()) return score;
  }
  if (ply() >= kMaxPly - 1) return evaluate_path();
  // No line from here can beat a mate that has been found nearer the root.
  window = {std::max(window.alpha, Score::mated_in(ply())), std::min(window.beta, Score::mate_in(ply() + 1))};
  if (window.alpha >= window.beta) return window.alpha;
  return {};
}

inline void Worker::probe_table(Node& node) const {
  const auto entry = table_.probe(table_key(node.position, rules_));
  if (!entry) return;
  node.hashed = *entry;
  node.hashed.score = entry->score.delayed(node.ply);
  // A win by rule held for the path that found it, and a score found with more plies in hand may be out of reach now.
  constexpr int kPliesInSight = 8;
  const int plies_needed = entry->score.is_mate() ? entry->score.plies_to_end() : kPliesInSight;
  const bool limit_interferes =
      rules_.move_limit > 0 && node.position.counted_plies() + plies_needed > rules_.move_limit;
  // An earlier search's mate may lead through a position that the game has since repeated.
  const bool is_sure_mate = entry->score.is_mate() && (entry->is_current || !has_game_repeated_);
  if (!(entry->score.is_estimate() || is_sure_mate) || limit_interferes) node.hashed.bound = Bound::none;
}

inline int history_bonus(int depth) {
  return std::min(tuning::kHistoryBonusPerDepth * depth - tuning::kHistoryBonusOffset, tuning::kLargestHistoryBonus);
}

inline OptionalScore Worker::table_cutoff(const Node& node) const {
  const HashTable::Entry& entry = node.hashed;
  if (entry.depth < node.depth || !settles(entry.bound, entry.score, node.window.beta)) return {};
  return entry.score;
}

// The network takes less time than a fetch from memory, so this is done while the hash entry is on its way.
[[gnu::always_inline]] inline void Worker::set_static_eval(Node& node) {
  StackEntry& here = stack(node.ply);
  if (node.position.in_check()) {
    here.static_eval = stack(node.ply - 2).static_eval;
    return;
  }
  node.correction_slots = CorrectionHistory::slots_of(node.board(), recent_moves(node.ply));
  const int correction = corrections_.correction(node.position.side_to_move(), node.correction_slots);
  here.static_eval = node.static_eval =
      Score::estimate(damped(evaluate_path().value() + correction, node.position, rules_));
  node.improving = node.static_eval > stack(node.ply - 2).static_eval || node.static_eval >= node.window.beta;
}

// A pass hides the game's earlier positions, which a line from here could still bring about for the third time.
inline bool Worker::is_blind_to_repetition() const {
  const int first = path_.first_repeatable_ply();
  return has_game_repeated_ && first > root_ply_ && !path_.moves()[first - 1];
}

inline void Worker::store(const Node& node, Move move, Score score, Bound bound, int depth) {
  if (score.is_mate() && is_blind_to_repetition()) bound = Bound::none;
  table_.store(table_key(node.position, rules_), {move, score.delayed(-node.ply), depth, bound, node.hashed.was_pv});
}

inline void Worker::learn_from_table_cutoff(const Node& node) {
  const Move move = node.hashed.move;
  const Board& board = node.board();
  if (node.hashed.score < node.window.beta || !move || board.is_capture(move) || !is_legal(board, move)) return;
  history_.reward_as_sequel(board, move, recent_moves(node.ply),
                            history_bonus(node.depth) * tuning::kHashedBonusPercent / 100);
}

// The opponent's last move, unless it was a capture or a pass.
inline Move last_quiet_move(const Game& path) {
  const Move last = path.moves().back();
  return last && !path.position_at(path.plies() - 1).board().is_capture(last) ? last : Move{};
}

// How a quiet move changed the evaluation is a first guess at its worth, long before it has refuted anything.
inline void Worker::learn_from_static_eval(const Node& node) {
  const Move last = last_quiet_move(path_);
  const Position& before = path_.position_at(path_.plies() - 1);
  if (!last || before.in_check() || node.position.in_check() || node.hashed.bound != Bound::none) return;
  const StackEntry& parent = stack(node.ply - 1);
  const int gain = -node.static_eval - parent.static_eval + tuning::kGainOffset;
  const int bonus = std::clamp(gain * tuning::kGainBonus, -tuning::kLargestGainBonus, tuning::kLargestGainBonus);
  history_.reward_in_general(before.board(), last, parent.circumstances, bonus);
}

inline void Worker::learn_from_best_move(const Node& node, const MoveList& failed) {
  const Board& board = node.board();
  const Circumstances& here = stack(node.ply).circumstances;
  const bool is_quiet = !board.is_capture(node.best_move);
  const bool is_surprise = !node.position.in_check() && node.static_eval < node.window.beta;
  const int bonus = history_bonus(node.depth + (is_surprise ? 1 : 0));
  if (is_quiet) stack(node.ply).killer = node.best_move;
  history_.reward(board, node.best_move, here, bonus);
  for (const Move move : failed) {
    if (is_quiet || board.is_capture(move)) history_.reward(board, move, here, -bonus);
  }
}

inline void Worker::learn_from_result(const Node& node, Bound bound) {
  // No answer was found to the opponent's last move, so that move deserves credit.
  if (const Move last = last_quiet_move(path_); bound == Bound::upper && last) {
    history_.reward(path_.position_at(path_.plies() - 1).board(), last, stack(node.ply - 1).circumstances,
                    history_bonus(node.depth) * tuning::kUnansweredBonusPercent / 100);
  }
  const bool is_tactical = node.position.in_check() || (node.best_move && node.board().is_capture(node.best_move));
  if (!is_tactical && node.best.is_estimate() && settles(bound, node.best, node.static_eval)) {
    corrections_.learn(node.position.side_to_move(), node.correction_slots, node.best - node.static_eval, node.depth);
  }
}

}  // namespace chuhe
