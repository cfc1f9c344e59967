#pragma once

// Where the search looks less deeply, or more, than it was asked to. Part of worker.cpp, like node_steps.hpp.

#include <cmath>

#include "core/tactics/exchange.hpp"
#include "search/node_steps.hpp"

namespace chuhe {

// In 32nds, so that the product of two is in 1024ths.
inline const auto kLogarithms = [] {
  std::array<int, kMaxPly> table{};
  for (int n = 1; n < kMaxPly; ++n) table[n] = static_cast<int>(32 * std::log(n));
  return table;
}();

// LMR, in 1024ths of a ply, for the n-th move of a node.
inline int late_move_reduction(int depth, int moves_seen) {
  return tuning::kLmrBase +
         kLogarithms[std::min(depth, kMaxDepth)] * kLogarithms[moves_seen] * tuning::kLmrSlope / tuning::kPly;
}

// Where a side is far behind, the question is whether it gets mated, and a quiet move often starts that. Neither a
// margin nor the shallow search after a pass would see it.
inline bool is_under_siege(const Node& node) {
  return node.window.beta < Score(-tuning::kSiegeDeficit) && node.depth > 1 && node.depth <= tuning::kSiegeDepth &&
         major_pieces(node.board(), opponent(node.position.side_to_move())).count() >= 2;
}

inline OptionalScore Worker::prune_before_moves(Node& node) {
  const Window window = node.window;
  // A margin says nothing about whether a mate can be found or escaped.
  if (node.position.in_check() || !window.beta.is_estimate() || is_under_siege(node)) return {};

  // Reverse futility pruning: so far ahead that a shallow search will not lose it all.
  const int margin =
      std::max(tuning::kReverseFutilityMargin * node.depth - (node.improving ? tuning::kReverseFutilityImproving : 0),
               tuning::kLeastReverseFutilityMargin);
  if (!node.hashed.was_pv && node.depth <= tuning::kReverseFutilityDepth && node.estimate() - margin >= window.beta) {
    return window.beta + (node.estimate() - window.beta) * tuning::kReverseFutilityLeadPercent / 100;
  }
  if (const auto score = null_move_cutoff(node)) return score;
  return probcut(node);
}

// If the opponent cannot catch up even with a free move, some real move will do at least as well.
inline OptionalScore Worker::null_move_cutoff(const Node& node) {
  const Score beta = node.window.beta;
  if (!node.cut_node || node.depth < tuning::kNullMoveDepth || node.estimate() < beta ||
      node.ply < first_null_move_ply_ || !path_.moves().back()) {
    return {};
  }
  const Side us = node.position.side_to_move();
  if (!node.board().has_major_pieces(us)) return {};

  const int depth = node.depth - tuning::kNullMovePlies - node.depth / tuning::kNullMoveDepthPerPly -
                    std::min((node.estimate() - beta) / tuning::kNullMoveLeadPerPly, tuning::kNullMoveMostLeadPlies);
  stack(node.ply).piece_to = kNoPieceTo;
  table_.prefetch(node.position.key() ^ kZobrist.black_to_move);
  path_.pass();
  const Score score = -search<NodeType::non_pv>(-node.window, depth, !node.cut_node);
  path_.undo();
  if (score < beta) return {};

  // Many endings are won because the loser has to move, so there the claim is checked with real moves.
  if (major_pieces(node.board(), us).count() == 1 || node.depth >= tuning::kNullMoveVerifiedDepth) {
    const int plies_without_pass = std::max(depth, 0) * tuning::kVerifiedPercent / 100;
    const int outer = std::exchange(first_null_move_ply_, node.ply + 1 + plies_without_pass);
    const Score verified = search<NodeType::non_pv>(node.window, depth, false);
    first_null_move_ply_ = outer;
    if (verified < beta) return {};
  }
  return score.is_estimate() ? score : beta;  // a mate that needs a pass is not proven
}

// A capture that wins by a wide margin in a shallow search would almost surely do so in a deep one.
inline OptionalScore Worker::probcut(const Node& node) {
  const Window raised = Window::above(node.window.beta + tuning::kProbCutMargin);
  const int depth = node.depth - tuning::kProbCutPlies;
  const bool table_says_no =
      node.hashed.bound != Bound::none && node.hashed.depth >= depth && node.hashed.score < raised.beta;
  if (node.depth < tuning::kProbCutDepth || table_says_no) return {};

  MovePicker picker(node.board(), history_, stack(node.ply).circumstances, {});
  picker.keep_to_captures(std::max(raised.beta - node.static_eval, 0));
  while (const Move move = picker.next()) {
    play(move);
    Score score = -quiesce<NodeType::non_pv>(-raised);
    if (score >= raised.beta) score = -search<NodeType::non_pv>(-raised, depth, !node.cut_node);
    path_.undo();
    if (cancelled()) break;
    if (score < raised.beta) continue;
    store(node, move, score, Bound::lower, depth + 1);
    return score;
  }
  return {};
}

// Late move pruning (LMP): after so many moves, a quiet one is hardly ever the best.
inline bool has_tried_enough(const Node& node) {
  const int most_moves = tuning::kLmpBase + node.depth * node.depth * tuning::kLmpPercent / 100;
  return node.moves_seen > (node.improving ? most_moves : most_moves * tuning::kLmpNotImprovingPercent / 100);
}

inline bool Worker::is_futile(const Node& node, Move move, MovePicker& picker) const {
  const Board& board = node.board();
  const int depth = node.depth;
  if (!node.window.is_null() || picker.gave_promising_capture() || node.position.in_check()) return false;
  // Most mates start by giving a piece away, with a check or for one of the general's guards.
  if (picker.probably_checks(move)) return false;
  if (board.is_capture(move)) {
    if (is_guard(board.at(move.to()).type()) && depth >= tuning::kGuardSacrificeDepth) return false;
    return !see_ge(board, move, -tuning::kCaptureSeeMargin * depth);
  }

  const int history = history_.quiet(board, move, stack(node.ply).circumstances);
  const int reduced = std::max(
      depth - late_move_reduction(depth, node.moves_seen) / tuning::kPly + history / tuning::kHistoryPerPly, 0);
  const int margin = tuning::kFutilityBase + tuning::kFutilityMargin * reduced;
  if (reduced <= tuning::kFutilityDepth && node.static_eval + margin <= node.window.alpha) return true;
  if (depth <= tuning::kHistoryPruningDepth && history < -tuning::kHistoryPruningMargin * depth) return true;
  return !see_ge(board, move, -tuning::kQuietSeeMargin * reduced * reduced);
}

// A hashed move that is much better than all the others is searched deeper, since the whole line rests on it.
inline Worker::Singularity Worker::test_singularity(const Node& node) {
  const HashTable::Entry& entry = node.hashed;
  const bool is_credible = entry.depth >= node.depth - tuning::kSingularDepthSlack &&
                           (entry.bound == Bound::lower || entry.bound == Bound::exact);
  if (node.depth < tuning::kSingularDepth || !is_credible || !entry.score.is_estimate() || !may_extend(node)) {
    return {};
  }

  const Window nearly_as_good = Window::above(entry.score - node.depth * tuning::kSingularMarginPer16Plies / 16 - 1);
  StackEntry& here = stack(node.ply);
  Node others = node;
  others.window = nearly_as_good;
  others.depth = (node.depth - 1) * tuning::kSingularDepthPercent / 100;
  others.moves_seen = 0;
  here.excluded = entry.move;
  const Score score = search_moves<NodeType::non_pv>(others);
  here.excluded = {};

  if (score < nearly_as_good.beta) {
    const bool stands_alone = node.window.is_null() && score + tuning::kDoubleExtensionMargin < nearly_as_good.beta;
    return {stands_alone && stack(node.ply - 1).double_extensions < tuning::kMostDoubleExtensions ? 2 : 1, {}};
  }
  // Two different moves reach beta.
  if (node.window.is_null() && score >= node.window.beta && score.is_estimate()) return {0, score};
  if (entry.score >= node.window.beta) return {-tuning::kNotSingularPlies, {}};
  return {node.cut_node ? -1 : 0, {}};
}

// In plies, for a move that has just been made.
inline int Worker::lmr_plies(const Node& node, Move move, bool is_pv) const {
  using tuning::kPly;
  const Board& board = node.board();
  const Circumstances& here = stack(node.ply).circumstances;
  int amount = late_move_reduction(node.depth, node.moves_seen);
  if (board.is_capture(move)) {
    amount -= tuning::kLmrCapture + history_.capture(board, move) * kPly / tuning::kHistoryPerPly;
  } else {
    amount -= history_.quiet(board, move, here) * kPly / tuning::kHistoryPerPly;
    if (here.dangers.is_unsafe(board, move)) amount += tuning::kLmrUnsafe;
  }
  if (here.dangers.is_endangered(move.from())) amount -= tuning::kLmrEscape;
  if (is_pv) amount -= tuning::kLmrPv;
  if (node.hashed.was_pv) amount -= tuning::kLmrWasPv;
  if (node.cut_node) amount += tuning::kLmrCutNode;
  if (node.cut_node && !node.hashed.move) amount += tuning::kLmrNoHashedMove;
  if (!node.improving) amount += tuning::kLmrNotImproving;
  if (stack(node.ply + 1).cutoffs >= tuning::kManyCutoffs) amount += tuning::kLmrManyCutoffs;
  if (path_.position().in_check()) amount = amount * tuning::kLmrCheckPercent / 100 - tuning::kLmrCheck;
  if (move == stack(node.ply).killer) amount -= tuning::kLmrKiller;
  return std::max(amount / kPly, 0);
}

// For a move that has beaten alpha in a reduced search: by how much it did so decides how deeply it is searched again.
inline int Worker::second_search_depth(const Node& node, int depth, Score reduced_score) const {
  if (node.ply == 0) return depth;  // the root split keeps no best score here
  if (reduced_score > node.best + tuning::kDeeperMargin + depth && may_extend(node)) return depth + 1;
  return reduced_score < node.best + tuning::kShallowerMargin ? depth - 1 : depth;
}

}  // namespace chuhe
