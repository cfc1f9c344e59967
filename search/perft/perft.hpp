#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "platform/executor.hpp"
#include "search/perft/tree_count.hpp"

namespace chuhe {

inline constexpr int kMaxPerftDepth = 32;

struct PerftResult {
  PerftCounts total;
  std::vector<std::pair<Move, PerftCounts>> by_move;
};

// Counts legal move sequences on several threads. The table, if there is one, serves every call.
class Perft {
 public:
  struct Options {
    int hash_megabytes = 0;
    bool with_stats = false;  // these are never hashed
  };
  // Called with the share of the work done: from any thread, but one call at a time.
  using Listener = std::function<void(double)>;

  // Throws std::bad_alloc if the table does not fit in memory.
  Perft(Options options, std::unique_ptr<Executor> executor);

  int threads() const { return executor_->threads(); }
  bool is_hashed() const { return table_.has_value(); }
  // Empty if it was stopped.
  std::optional<PerftResult> count(const Board& board, int depth, const Signals& signals = {},
                                   const Listener& listener = {});

 private:
  PerftCounts count_subtree(const Board& board, int depth, const Signals& signals);

  bool with_stats_;
  std::unique_ptr<Executor> executor_;
  std::optional<CountTable> table_;
};

}  // namespace chuhe
