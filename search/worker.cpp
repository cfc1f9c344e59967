#include "search/worker.hpp"

#include "search/node_steps.hpp"
#include "search/selectivity.hpp"

namespace chuhe {

void Worker::begin_search(const SearchRequest& request, Overseer overseer) {
  overseer_ = std::move(overseer);
  rules_ = request.rules;
  judged_loops_.clear();
  tablebases_ = request.tablebases;
  path_ = request.game;
  path_.reserve(kMaxPly + 1);
  root_ply_ = path_.plies();
  has_game_repeated_ = path_.has_repeated();
  nodes_ = nodes_reported_ = next_report_ = 0;
  for (StackEntry& each : stack_) each.killer = {};
  if (request.network != network_ && request.network != nullptr) by_network_.emplace(*request.network);
  network_ = request.network;
  if (network_ == nullptr && !by_terms_) by_terms_ = std::make_unique<Evaluator>();
  stack(0).static_eval = evaluate_path();
  stack(-1).static_eval = -stack(0).static_eval;
  stack(0).circumstances.dangers = Dangers(path_.position().board());
}

std::optional<Line> Worker::run(const RootTask& task) {
  root_depth_ = task.depth;
  deepest_ply_ = 1;
  Node root{path_.position(), task.window, task.depth, 0, false};
  root.improving = true;
  root.hashed.was_pv = true;
  root.moves_seen = task.window.is_null() ? task.rank + 1 : 1;
  stack(1).line_length = 0;
  stack(1).cutoffs = stack(2).cutoffs = 0;
  const Score score = task.window.is_null() ? search_child<NodeType::non_pv>(root, task.move, 0)
                                            : search_child<NodeType::pv>(root, task.move, 0);
  if (cancelled()) return std::nullopt;
  stack(0).set_line(task.move, stack(1));
  const auto& line = stack(0).line;
  return Line{{line.begin(), line.begin() + stack(0).line_length},
              score,
              task.window.bound_of(score),
              task.depth,
              deepest_ply_};
}

// Once the worker is cancelled, the scores that these return mean nothing, and nothing is stored.
template <NodeType kType>
Score Worker::search(Window window, int depth, bool cut_node) {
  if (depth <= 0) return quiesce<kType>(window);
  if constexpr (kType == NodeType::pv) stack(ply()).line_length = 0;
  if (const auto score = score_without_search(window)) return *score;

  Node node{path_.position(), window, std::min(depth, kMaxDepth), ply(), cut_node};
  set_static_eval(node);
  probe_table(node);
  if constexpr (kType == NodeType::non_pv) {
    if (const auto score = table_cutoff(node)) {
      learn_from_table_cutoff(node);
      return *score;
    }
  }
  node.hashed.was_pv |= kType == NodeType::pv;
  stack(node.ply).draw_rests_on_path = false;
  stack(node.ply + 1).killer = {};
  stack(node.ply + 2).cutoffs = 0;
  learn_from_static_eval(node);
  stack(node.ply).double_extensions = stack(node.ply - 1).double_extensions;
  if constexpr (kType == NodeType::non_pv) {
    if (const auto score = prune_before_moves(node)) return *score;
  }
  // A forced reply to a check is extended, so that a run of checks is seen to its end.
  if (node.position.in_check() && may_extend(node) && count_legal_moves(node.board()) == 1) ++node.depth;
  // Internal iterative reduction (IIR). Where a good move is expected but none is known, the search would be slow; a
  // shallower one finds a move for next time.
  const bool expects_good_move = kType == NodeType::pv || cut_node;
  if (expects_good_move && !node.hashed.move && node.depth >= tuning::kIirDepth) --node.depth;
  stack(node.ply).circumstances = {recent_moves(node.ply), Dangers(node.board())};
  return search_moves<kType>(node);
}

template <NodeType kType>
Score Worker::search_moves(Node& node) {
  const Window window = node.window;
  const Move excluded = stack(node.ply).excluded;
  const bool shares_work = abdada_ != nullptr && node.depth >= tuning::kAbdadaDepth;
  MovePicker picker(node.board(), history_, stack(node.ply).circumstances, {node.hashed.move, stack(node.ply).killer});
  MoveList failed;
  MoveList deferred;
  std::array<std::uint8_t, kMaxMoves> deferred_ranks;  // so that a move is reduced no more for having waited

  const auto ends_search = [&](Move move, int extension) {
    const Key key = shares_work ? node.position.key_after(move) : 0;
    if (shares_work) abdada_->enter(key);
    const Score score = search_child<kType>(node, move, extension);
    if (shares_work) abdada_->leave(key);
    if (cancelled() || record<kType>(node, move, score)) return true;
    if (move != node.best_move) failed.push_back(move);
    return false;
  };

  bool is_over = false;
  for (Move move; !is_over && (move = picker.next());) {
    if (move == excluded) continue;
    ++node.moves_seen;
    if (node.has_escaped_loss()) {
      if (has_tried_enough(node)) picker.keep_to_checks();
      if (is_futile(node, move, picker)) continue;
    }
    if (shares_work && node.moves_seen > 1 && abdada_->is_busy(node.position.key_after(move))) {
      deferred_ranks[deferred.size()] = static_cast<std::uint8_t>(node.moves_seen);
      deferred.push_back(move);
      continue;
    }
    const Singularity singularity = move == node.hashed.move ? test_singularity(node) : Singularity{};
    if (singularity.cutoff) return *singularity.cutoff;
    is_over = ends_search(move, singularity.extension);
  }
  for (int index = 0; !is_over && index < deferred.size(); ++index) {
    node.moves_seen = deferred_ranks[index];
    is_over = ends_search(deferred[index], 0);
  }

  if (cancelled()) return {};
  if (node.moves_seen == 0) return excluded ? window.alpha : Score::mated_in(node.ply);  // stalemate loses too
  const Bound bound = window.bound_of(node.best);
  if (bound == Bound::lower) ++stack(node.ply).cutoffs;
  if (bound != Bound::upper) learn_from_best_move(node, failed);
  if (excluded) return node.best;
  learn_from_result(node, bound);
  // After other moves there may be no loop, or one that is a perpetual check or chase.
  const bool rests_on_path = node.best == Score::draw() && stack(node.ply).draw_rests_on_path;
  store(node, node.best_move, node.best, rests_on_path ? Bound::none : bound, node.depth);
  return node.best;
}

// Principal variation search: a late move must beat alpha in a shallow search, then in a full one, before it is given
// the whole window.
template <NodeType kType>
Score Worker::search_child(Node& node, Move move, int extension) {
  constexpr bool kIsPv = kType == NodeType::pv;
  const Window null_window = -Window::above(node.window.alpha);
  const bool is_first = node.moves_seen == 1;
  int depth = node.depth - 1 + extension;
  stack(node.ply).double_extensions = stack(node.ply - 1).double_extensions + (extension > 1 ? 1 : 0);
  play(move);

  Score score = Score::infinite();
  const int reduced = is_first || depth < 2 ? depth : std::max(depth - lmr_plies(node, move, kIsPv), 1);
  bool needs_scouting = !(kIsPv && is_first);
  if (reduced < depth) {
    score = -search<NodeType::non_pv>(null_window, reduced, true);
    if (score > node.window.alpha) depth = second_search_depth(node, depth, score);
    needs_scouting = score > node.window.alpha && depth > reduced;
  }
  if (needs_scouting) score = -search<NodeType::non_pv>(null_window, depth, !node.cut_node);
  if (kIsPv && score > node.window.alpha) score = -search<NodeType::pv>(-node.window, depth, false);
  path_.undo();
  return score;
}

// Returns whether the move is a cut-off.
template <NodeType kType>
bool Worker::record(Node& node, Move move, Score score) {
  node.best = std::max(node.best, score);
  if (score <= node.window.alpha) return false;
  node.best_move = move;
  node.window.alpha = score;
  if constexpr (kType == NodeType::pv) {
    stack(node.ply).set_line(move, stack(node.ply + 1));
    // A good move is in hand, so the others are less likely to matter.
    const bool may_reduce = node.depth >= tuning::kRaisedAlphaLeastDepth && node.depth <= tuning::kRaisedAlphaMostDepth;
    if (may_reduce && score < node.window.beta && score.is_estimate()) --node.depth;
  }
  return score >= node.window.beta;
}

// Plays out captures and checks' answers until the evaluation can be trusted.
template <NodeType kType>
Score Worker::quiesce(Window window) {
  if constexpr (kType == NodeType::pv) {
    stack(ply()).line_length = 0;
    deepest_ply_ = std::max(deepest_ply_, ply());
  }
  if (const auto score = score_without_search(window)) return *score;

  Node node{path_.position(), window, 0, ply(), false};
  set_static_eval(node);
  probe_table(node);
  if constexpr (kType == NodeType::non_pv) {
    if (const auto score = table_cutoff(node)) return *score;
  }
  const bool in_check = node.position.in_check();
  if (!in_check) {
    // Standing pat assumes that there is a move to make, which is in doubt only for a side with no major piece.
    const bool may_be_stalemate = !node.board().has_major_pieces(node.position.side_to_move());
    if (may_be_stalemate && count_legal_moves(node.board()) == 0) return Score::mated_in(node.ply);
    node.best = node.estimate();
    if (node.best >= window.beta) return node.best;
    node.window.alpha = std::max(window.alpha, node.best);
  }

  if (in_check) stack(node.ply).circumstances = {recent_moves(node.ply)};
  MovePicker picker(node.board(), history_, stack(node.ply).circumstances, {node.hashed.move});
  if (!in_check) picker.keep_to_captures(-tuning::kQuiescenceSeeMargin);
  while (const Move move = picker.next()) {
    if (in_check && node.has_escaped_loss() && !node.board().is_capture(move) &&
        ++node.moves_seen >= tuning::kQuiescenceEvasions) {
      break;
    }
    const Score at_best = node.static_eval + kSeeValue[node.board().at(move.to()).type()] + tuning::kDeltaMargin;
    if (!in_check && at_best <= node.window.alpha && !picker.probably_checks(move)) {
      node.best = std::max(node.best, at_best);
      continue;
    }
    play(move);
    const Score score = -quiesce<kType>(-node.window);
    path_.undo();
    if (cancelled()) return {};
    if (record<kType>(node, move, score)) break;
  }
  if (node.best == -Score::infinite()) return Score::mated_in(node.ply);
  store(node, node.best_move, node.best, node.best >= window.beta ? Bound::lower : Bound::upper, 0);
  return node.best;
}

}  // namespace chuhe
