#pragma once

#include <atomic>
#include <functional>
#include <vector>

#include "endgames/tablebases.hpp"
#include "platform/executor.hpp"
#include "platform/signals.hpp"

namespace chuhe {

// Works out one ending's table, backwards from its mates, given the tables that its captures lead to.
class Retrograde {
 public:
  // Told the share that is done: from any thread, but one call at a time.
  using Listener = std::function<void(double)>;

  Retrograde(const Endgame& endgame, const Tablebases& below, Executor& executor, const Signals& signals,
             Listener listener);

  // After a stop, the values mean nothing.
  void solve();
  // How many values do not follow from those of their successors.
  std::uint64_t count_inconsistent();
  std::vector<std::uint16_t>& values() { return values_; }

 private:
  static constexpr std::uint32_t kChunk = 1 << 12;
  // Ranks from here up are of wins that hold only if every possible chase is forbidden. They end up unknown.
  static constexpr int kFirstDoubtfulDistance = 16'000;
  static constexpr int kLastDistance = 32'000;

  class Marks {
   public:
    explicit Marks(std::uint32_t size) : words_(size / 64 + 1) {}
    bool has(std::uint32_t index) const {
      return (words_[index / 64].load(std::memory_order_relaxed) >> index % 64 & 1U) != 0;
    }
    void add(std::uint32_t index) {
      if (!has(index)) words_[index / 64].fetch_or(1ULL << index % 64, std::memory_order_relaxed);
    }
    void remove(std::uint32_t index) { words_[index / 64].fetch_and(~(1ULL << index % 64), std::memory_order_relaxed); }
    // Removes the marks of a chunk, and calls `visit` for each.
    void take(std::uint32_t first, std::uint32_t end, const std::function<void(std::uint32_t)>& visit);

   private:
    std::vector<std::atomic<std::uint64_t>> words_;
  };

  // The share moves from `from` to `to` as the chunks are done.
  void for_each_chunk(double from, double to, const std::function<void(std::uint32_t first, std::uint32_t end)>& visit);
  TableValue value_at(std::uint32_t index) const;
  void set(std::uint32_t index, TableValue value);
  TableValue value_after(const Board& board, Move move) const;

  void seed(std::uint32_t index, const Board& board);
  void propagate();
  void reach_predecessors(std::uint32_t index, TableValue value);
  void lose_if_cornered(std::uint32_t index, const Board& board);
  bool is_consistent(const Board& board, TableValue value) const;

  // Positions that are held only by offending for ever: retrograde_rules.cpp.
  void settle_perpetual_checks();
  void mark_doubtful_draws();
  bool punish_offences(Side offender, std::vector<std::uint32_t>& cornered, bool looks_everywhere);
  bool offends(const Board& board, Move move) const;
  bool must_offend(const Board& board, const Marks* trap) const;
  bool can_keep_in(const Board& board, const Marks& trap) const;

  Endgame endgame_;
  EndgameIndex index_;
  const Tablebases& below_;
  Executor& executor_;
  const Signals& signals_;
  Listener listener_;
  std::vector<std::uint16_t> values_;
  std::vector<std::atomic<int>> chunk_distances_;  // the highest in each chunk
  std::vector<std::atomic<bool>> distance_is_used_;
  Marks pending_;                           // may have just lost their last move
  PerSide<Marks> weakened_;                 // have lost a move since offences were last looked for
  int distance_ = 0;                        // values below it are final, and their predecessors have been told
  std::optional<Side> doubted_side_;        // while its chases are forbidden
  std::atomic<bool> meets_unknown_{false};  // some capture does
  double share_ = 0;
};

}  // namespace chuhe
