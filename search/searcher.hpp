#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "platform/executor.hpp"
#include "platform/signals.hpp"
#include "search/analysis.hpp"
#include "search/hash_table.hpp"
#include "search/request.hpp"

namespace chuhe {

class AbdadaTable;
class Worker;

inline constexpr int kMaxHashMegabytes = 1 << 20;

// What the request's evaluation makes of its position, with no search.
Score static_evaluation(const SearchRequest& request);

// The search as its users see it: threads, a hash table, and what they have learnt so far.
class Searcher {
 public:
  // Throws std::bad_alloc if the table does not fit in memory.
  Searcher(int hash_megabytes, std::unique_ptr<Executor> executor);
  explicit Searcher(int hash_megabytes, int threads = 1);
  ~Searcher();

  // Depth 1 is always finished, so there is a move whenever one is legal, even if a rule has ended the game. With one
  // thread and no time limit, the same calls since clear() give the same answers.
  Analysis search(const SearchRequest& request, const Signals& signals = {}, const AnalysisListener& listener = {});
  // The best move that the hash table holds for a position, or Move{}.
  Move remembered_move(const Position& position, const Rules& rules) const;
  // Forgets every earlier search.
  void clear();

 private:
  std::unique_ptr<Executor> executor_;
  HashTable table_;
  std::unique_ptr<AbdadaTable> abdada_;
  std::vector<std::unique_ptr<Worker>> workers_;
  bool is_clear_ = true;
};

}  // namespace chuhe
