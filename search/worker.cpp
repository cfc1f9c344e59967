#include "search/worker.hpp"

#include "search/node_steps.hpp"
#include "search/selectivity.hpp"

namespace chuhe {

void Worker::begin_search(const SearchRequest& request, Overseer overseer) {
  overseer_ = std::move(overseer);
  rules_ = request.rules;
  tablebases_ = request.tablebases;
  path_ = request.game;
  path_.reserve(kMaxPly + 1);
  root_ply_ = path_.plies();
  has_game_repeated_ = false;
  for (int ply = path_.first_repeatable_ply(); ply <= root_ply_; ++ply) {
    has_game_repeated_ = has_game_repeated_ || path_.previous_occurrence(ply);
  }
  nodes_ = nodes_reported_ = next_report_ = 0;
  for (Frame& each : frames_) each.killer = {};
  if (request.network != network_ && request.network != nullptr) by_network_.emplace(*request.network);
  network_ = request.network;
  if (network_ == nullptr && !by_terms_) by_terms_ = std::make_unique<Evaluator>();
  frame(0).evaluation = evaluate_path();
  frame(-1).evaluation = -frame(0).evaluation;
}

std::optional<Line> Worker::run(const RootTask& task) {
  root_depth_ = task.depth;
  deepest_ply_ = 1;
  Node root{path_.position(), task.window, task.depth, 0, false};
  root.improving = true;
  root.hashed.was_principal = true;
  root.moves_seen = task.window.is_null() ? task.rank + 1 : 1;
  frame(1).line_length = 0;
  const Score score = task.window.is_null() ? search_child<NodeKind::scout>(root, task.move, 0)
                                            : search_child<NodeKind::principal>(root, task.move, 0);
  if (cancelled()) return std::nullopt;
  frame(0).set_line(task.move, frame(1));
  const auto& line = frame(0).line;
  return Line{{line.begin(), line.begin() + frame(0).line_length},
              score,
              task.window.bound_of(score),
              task.depth,
              deepest_ply_};
}

// Once the worker is cancelled, the scores that these return mean nothing, and nothing is stored.
template <NodeKind kKind>
Score Worker::search(Window window, int depth, bool expects_cutoff) {
  if (depth <= 0) return quiesce<kKind>(window);
  if constexpr (kKind == NodeKind::principal) frame(ply()).line_length = 0;
  if (const auto score = score_without_search(window)) return *score;

  Node node{path_.position(), window, std::min(depth, kMaxDepth), ply(), expects_cutoff};
  assess(node);
  probe_table(node);
  if constexpr (kKind == NodeKind::scout) {
    if (const auto score = table_cutoff(node)) return *score;
  }
  node.hashed.was_principal |= kKind == NodeKind::principal;
  frame(node.ply + 1).killer = {};
  frame(node.ply).double_extensions = frame(node.ply - 1).double_extensions;
  if constexpr (kKind == NodeKind::scout) {
    if (const auto score = cutoff_before_moves(node)) return *score;
  }
  // With no move to try first the search would be slow; a shallower one finds a move for next time.
  if (!node.hashed.move && node.depth >= tuning::kUnhashedReductionDepth &&
      (kKind == NodeKind::principal || expects_cutoff)) {
    --node.depth;
  }
  return search_moves<kKind>(node);
}

template <NodeKind kKind>
Score Worker::search_moves(Node& node) {
  const Window window = node.window;
  const Move excluded = frame(node.ply).excluded;
  const std::uint64_t loops_before = loops_into_history_;
  const bool shares_work = busy_ != nullptr && node.depth >= tuning::kSharingDepth;
  MovePicker picker(node.board(), history_, {node.hashed.move, frame(node.ply).killer, recent_moves(node.ply)});
  MoveList failed;
  MoveList put_off;
  std::array<std::uint8_t, kMaxMoves> put_off_ranks;  // so that a move is reduced no more for having waited

  const auto ends_search = [&](Move move, int extension) {
    const Key key = shares_work ? node.position.key_after(move) : 0;
    if (shares_work) busy_->enter(key);
    const Score score = search_child<kKind>(node, move, extension);
    if (shares_work) busy_->leave(key);
    if (cancelled() || record<kKind>(node, move, score)) return true;
    if (move != node.best_move) failed.push_back(move);
    return false;
  };

  bool is_over = false;
  for (Move move; !is_over && (move = picker.next());) {
    if (move == excluded) continue;
    ++node.moves_seen;
    if (node.has_escaped_loss() && is_futile(node, move, picker)) continue;
    if (shares_work && node.moves_seen > 1 && busy_->is_busy(node.position.key_after(move))) {
      put_off_ranks[put_off.size()] = static_cast<std::uint8_t>(node.moves_seen);
      put_off.push_back(move);
      continue;
    }
    const Singularity singularity = move == node.hashed.move ? test_singularity(node) : Singularity{};
    if (singularity.cutoff) return *singularity.cutoff;
    is_over = ends_search(move, singularity.extension);
  }
  for (int index = 0; !is_over && index < put_off.size(); ++index) {
    node.moves_seen = put_off_ranks[index];
    is_over = ends_search(put_off[index], 0);
  }

  if (cancelled()) return {};
  if (node.moves_seen == 0) return excluded ? window.alpha : Score::mated_in(node.ply);  // stalemate loses too
  const Bound bound = window.bound_of(node.best);
  if (bound == Bound::lower) learn_from_cutoff(node, failed);
  if (excluded) return node.best;
  learn_from_result(node, bound);
  // A draw that needs the moves before the root would be no draw in another game.
  const bool rests_on_history = node.best == Score::draw() && loops_into_history_ != loops_before;
  store(node, node.best_move, node.best, rests_on_history ? Bound::none : bound, node.depth);
  return node.best;
}

// Principal variation search: a late move must beat alpha in a shallow search, then in a full one, before it is given
// the whole window.
template <NodeKind kKind>
Score Worker::search_child(Node& node, Move move, int extension) {
  constexpr bool kIsPrincipal = kKind == NodeKind::principal;
  const Window scouting = -Window::above(node.window.alpha);
  const bool is_first = node.moves_seen == 1;
  const int depth = node.depth - 1 + extension;
  frame(node.ply).double_extensions = frame(node.ply - 1).double_extensions + (extension > 1 ? 1 : 0);
  play(move);

  Score score = Score::infinite();
  const int reduced = is_first || depth < 2 ? depth : std::max(depth - reduction(node, move, kIsPrincipal), 1);
  if (reduced < depth) score = -search<NodeKind::scout>(scouting, reduced, true);
  if (score > node.window.alpha && !(kIsPrincipal && is_first)) {
    score = -search<NodeKind::scout>(scouting, depth, !node.expects_cutoff);
  }
  if (kIsPrincipal && score > node.window.alpha) score = -search<NodeKind::principal>(-node.window, depth, false);
  path_.undo();
  return score;
}

// Returns whether the move is a cut-off.
template <NodeKind kKind>
bool Worker::record(Node& node, Move move, Score score) {
  node.best = std::max(node.best, score);
  if (score <= node.window.alpha) return false;
  node.best_move = move;
  node.window.alpha = score;
  if constexpr (kKind == NodeKind::principal) frame(node.ply).set_line(move, frame(node.ply + 1));
  return score >= node.window.beta;
}

// Plays out captures and checks' answers until the evaluation can be trusted.
template <NodeKind kKind>
Score Worker::quiesce(Window window) {
  if constexpr (kKind == NodeKind::principal) {
    frame(ply()).line_length = 0;
    deepest_ply_ = std::max(deepest_ply_, ply());
  }
  if (const auto score = score_without_search(window)) return *score;

  Node node{path_.position(), window, 0, ply(), false};
  assess(node);
  probe_table(node);
  if constexpr (kKind == NodeKind::scout) {
    if (const auto score = table_cutoff(node)) return *score;
  }
  const bool in_check = node.position.in_check();
  if (!in_check) {
    // Standing pat assumes that there is a move to make, which is in doubt only for a side with no officer.
    const bool may_be_stalemate = !node.board().has_officers(node.position.side_to_move());
    if (may_be_stalemate && count_legal_moves(node.board()) == 0) return Score::mated_in(node.ply);
    node.best = node.estimate();
    if (node.best >= window.beta) return node.best;
    node.window.alpha = std::max(window.alpha, node.best);
  }

  MovePicker picker(node.board(), history_, {node.hashed.move, {}, recent_moves(node.ply)});
  if (!in_check) picker.keep_to_captures(0);
  while (const Move move = picker.next()) {
    if (in_check && node.has_escaped_loss() && !node.board().is_capture(move)) break;
    const Score at_best = node.evaluation + kExchangeValue[node.board().at(move.to()).type()] + tuning::kDeltaMargin;
    if (!in_check && at_best <= node.window.alpha && !picker.probably_checks(move)) {
      node.best = std::max(node.best, at_best);
      continue;
    }
    play(move);
    const Score score = -quiesce<kKind>(-node.window);
    path_.undo();
    if (cancelled()) return {};
    if (record<kKind>(node, move, score)) break;
  }
  if (node.best == -Score::infinite()) return Score::mated_in(node.ply);
  store(node, node.best_move, node.best, node.best >= window.beta ? Bound::lower : Bound::upper, 0);
  return node.best;
}

}  // namespace chuhe
