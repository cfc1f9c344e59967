#include "search/perft/perft.hpp"

#include <algorithm>
#include <mutex>

#include "core/legal_moves.hpp"

namespace chuhe {
namespace {

// A subtree two plies down. The root's own moves are too few, and too unequal, to keep threads evenly busy.
struct Subtree {
  int root_move;
  Move reply;
  PerftCounts counts;
};

}  // namespace

Perft::Perft(Options options, std::unique_ptr<Executor> executor)
    : with_stats_(options.with_stats), executor_(std::move(executor)) {
  if (options.hash_megabytes > 0 && !with_stats_) table_.emplace(options.hash_megabytes * kMegabyte);
}

PerftCounts Perft::count_subtree(const Board& board, int depth, const Signals& signals) {
  if (with_stats_) return count_with_stats(board, depth, signals);
  return {.nodes = table_ ? count_hashed(board, depth, *table_, signals) : count_plain(board, depth, signals)};
}

std::optional<PerftResult> Perft::count(const Board& board, int depth, const Signals& signals,
                                        const Listener& listener) {
  if (depth == 0) return PerftResult{{.nodes = 1}, {}};
  if (table_ && depth >= 6) table_->prefer_huge_pages();

  PerftResult result;
  std::vector<Subtree> subtrees;
  for (const Move move : legal_moves(board)) {
    PerftCounts counts;
    if (depth >= 4) {
      for (const Move reply : legal_moves(board.after(move))) {
        subtrees.push_back({static_cast<int>(result.by_move.size()), reply, {}});
      }
    } else {
      counts = depth == 1 && with_stats_ ? stats_of(board, move) : count_subtree(board.after(move), depth - 1, signals);
    }
    result.by_move.emplace_back(move, counts);
  }

  std::mutex listener_mutex;
  std::size_t finished = 0;
  executor_->share_out(subtrees.size(), [&](int /*thread*/, std::size_t index) {
    Subtree& subtree = subtrees[index];
    subtree.counts =
        count_subtree(board.after(result.by_move[subtree.root_move].first).after(subtree.reply), depth - 2, signals);
    const std::lock_guard lock(listener_mutex);
    if (listener) listener(static_cast<double>(++finished) / static_cast<double>(subtrees.size()));
    return !signals.stop;
  });
  if (signals.stop) return std::nullopt;

  for (const Subtree& subtree : subtrees) result.by_move[subtree.root_move].second.add(subtree.counts);
  for (const auto& entry : result.by_move) result.total.add(entry.second);
  return result;
}

}  // namespace chuhe
