#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "platform/executor.hpp"
#include "platform/signals.hpp"
#include "search/root_split.hpp"
#include "search/time_budget.hpp"
#include "search/worker.hpp"

namespace chuhe {

// One search by iterative deepening: it feeds the root split's tasks to the workers, and decides when to stop.
class Deepening {
 public:
  Deepening(const SearchRequest& request, std::span<const Move> moves, std::span<const std::unique_ptr<Worker>> workers,
            Executor& executor, const HashTable& table, const Signals& signals, const AnalysisListener& listener,
            Stopwatch stopwatch);

  // Then a search for a mate has its answer, and ends after one depth.
  void note_known_mate() { knows_mate_ = true; }
  // Each thread calls this once. It returns when the search is over.
  void work(int thread);
  Analysis analysis() const;

 private:
  int oversee(int thread, int new_nodes);
  Seconds own_time();
  bool is_out_of_budget();
  void finish_depth();
  bool wants_another_depth(const Line& best);
  void finish();

  const SearchRequest& request_;
  const std::span<const std::unique_ptr<Worker>> workers_;
  Executor& executor_;
  const HashTable& table_;
  const Signals& signals_;
  const AnalysisListener& listener_;
  const TimeBudget budget_;
  const Stopwatch stopwatch_;  // running since the search was asked for
  bool knows_mate_ = false;
  std::atomic<Seconds> pondered_{};
  std::atomic<std::uint64_t> nodes_so_far_{0};  // as workers have reported them, a little behind the truth

  std::mutex mutex_;  // guards all below
  RootSplit split_;
  std::vector<std::optional<RootTask>> running_;
  std::uint64_t nodes_ = 0;  // in tasks that have ended
  std::uint64_t tablebase_hits_ = 0;
  Line previous_best_;
  Confidence confidence_;
  bool is_finished_ = false;
};

}  // namespace chuhe
