#include "search/deepening.hpp"

namespace chuhe {

Deepening::Deepening(const SearchRequest& request, std::span<const Move> moves,
                     std::span<const std::unique_ptr<Worker>> workers, Executor& executor, const HashTable& table,
                     const Signals& signals, const AnalysisListener& listener, Stopwatch stopwatch)
    : request_(request),
      workers_(workers),
      executor_(executor),
      table_(table),
      signals_(signals),
      listener_(listener),
      budget_(request.limits, request.game.position().side_to_move()),
      stopwatch_(stopwatch),
      split_(moves, request.lines),
      running_(workers.size()),
      confidence_{.is_only_move = moves.size() == 1} {}

void Deepening::work(int thread) {
  Worker& worker = *workers_[thread];
  worker.begin_search(request_, [this, thread](int new_nodes) { return oversee(thread, new_nodes); });
  std::unique_lock lock(mutex_);
  while (!is_finished_) {
    const RootTask task = running_[thread].emplace(split_.claim());
    const std::uint64_t nodes_before = worker.nodes();
    worker.resume();
    lock.unlock();
    std::optional<Line> line = worker.run(task);
    lock.lock();

    running_[thread].reset();
    nodes_ += worker.nodes() - nodes_before;
    tablebase_hits_ += worker.take_tablebase_hits();
    if (is_finished_) break;
    split_.release(task, worker.nodes() - nodes_before, std::move(line));
    for (std::size_t other = 0; other < running_.size(); ++other) {
      if (running_[other] && !split_.is_wanted(*running_[other])) workers_[other]->cancel();
    }
    if (split_.is_depth_finished()) finish_depth();
  }
}

Analysis Deepening::analysis() const {
  return {split_.best_lines(), nodes_, stopwatch_.elapsed().count(), table_.permille_full(), tablebase_hits_};
}

int Deepening::oversee(int thread, int new_nodes) {
  const int most_nodes = executor_.pace(thread);
  const std::uint64_t nodes = nodes_so_far_ += new_nodes;
  if (is_out_of_budget()) {
    const std::lock_guard lock(mutex_);
    if (split_.depth() > 1) finish();
  }
  const std::uint64_t limit = request_.limits.nodes.value_or(~0ULL);
  return static_cast<int>(std::clamp<std::uint64_t>((limit - std::min(nodes, limit)) / workers_.size(), 1, most_nodes));
}

Seconds Deepening::own_time() {
  const Seconds elapsed = stopwatch_.elapsed();
  if (signals_.pondering) pondered_ = elapsed;
  return elapsed - pondered_.load();
}

bool Deepening::is_out_of_budget() {
  return signals_.stop || nodes_so_far_ >= request_.limits.nodes.value_or(~0ULL) ||
         (budget_.is_spent(own_time()) && !signals_.pondering);
}

void Deepening::finish_depth() {
  const Analysis so_far = analysis();
  if (listener_) listener_(so_far);
  const Line& best = so_far.lines.front();
  const bool is_same_move = best.depth > 1 && best.moves.front() == previous_best_.moves.front();
  confidence_.stable_depths = is_same_move ? confidence_.stable_depths + 1 : 0;
  confidence_.effort_share = split_.best_move_effort();
  confidence_.score_drop = previous_best_.score - best.score;
  previous_best_ = best;
  if (wants_another_depth(best)) {
    split_.deepen();
  } else {
    finish();
  }
}

bool Deepening::wants_another_depth(const Line& best) {
  const Limits& limits = request_.limits;
  if (split_.depth() >= std::min(limits.depth.value_or(kMaxDepth), kMaxDepth) || is_out_of_budget()) return false;
  if (limits.soft_nodes && nodes_ >= *limits.soft_nodes) return false;
  if (limits.mate) {
    const bool is_found = best.score.is_mate() && best.score.is_win() && best.score.moves_to_end() <= *limits.mate;
    // Reductions may hide a mate at its own depth, but hardly at twice that and more.
    if (knows_mate_ || is_found || split_.depth() >= 4 * *limits.mate + 8) return false;
  }
  // Time already spent pondering counts here: it has done the work that this move's share would have.
  return signals_.pondering || budget_.allows_another_depth(stopwatch_.elapsed(), confidence_);
}

void Deepening::finish() {
  is_finished_ = true;
  for (const auto& worker : workers_) worker->cancel();
}

}  // namespace chuhe
