#include "search/perft/tree_count.hpp"

#include "core/legal_moves.hpp"
#include "search/perft/two_plies.hpp"

namespace chuhe {
namespace {

std::uint64_t saturating_sum(std::uint64_t a, std::uint64_t b) {
  return a > kCountOverflow - b ? kCountOverflow : a + b;
}

bool is_stopped(const Signals& signals) { return signals.stop.load(std::memory_order_relaxed); }

// `board` is known not to be in the table.
std::uint64_t count_and_store(const Board& board, const PerftKey& key, int depth, CountTable& table,
                              const Signals& signals) {
  std::uint64_t total = 0;
  if (depth == 2) {
    total = count_two_plies(board);
  } else {
    const MoveList moves = legal_moves(board);
    for (const Move move : moves) table.prefetch(key.after(board, move));
    for (const Move move : moves) {
      const PerftKey next = key.after(board, move);
      const auto known = table.probe(next, depth - 1);
      total =
          saturating_sum(total, known ? *known : count_and_store(board.after(move), next, depth - 1, table, signals));
      if (is_stopped(signals)) return 0;
      if (total == kCountOverflow) break;
    }
  }
  table.store(key, depth, total);
  return total;
}

}  // namespace

void PerftCounts::add(const PerftCounts& other) {
  nodes = saturating_sum(nodes, other.nodes);  // only a hashed count can grow so large
  captures += other.captures;
  checks += other.checks;
  mates += other.mates;
}

std::uint64_t count_plain(const Board& board, int depth, const Signals& signals) {
  if (depth == 2) return count_two_plies(board);
  if (depth < 2) return depth == 1 ? count_legal_moves(board) : 1;
  if (is_stopped(signals)) return 0;
  std::uint64_t total = 0;
  for (const Move move : legal_moves(board)) total += count_plain(board.after(move), depth - 1, signals);
  return total;
}

std::uint64_t count_hashed(const Board& board, int depth, CountTable& table, const Signals& signals) {
  if (depth < 2) return count_plain(board, depth, signals);
  const PerftKey key(board);
  const auto known = table.probe(key, depth);
  return known ? *known : count_and_store(board, key, depth, table, signals);
}

PerftCounts count_with_stats(const Board& board, int depth, const Signals& signals) {
  if (depth == 0) return {.nodes = 1};
  PerftCounts counts;
  if (is_stopped(signals)) return counts;
  for (const Move move : legal_moves(board)) {
    counts.add(depth == 1 ? stats_of(board, move) : count_with_stats(board.after(move), depth - 1, signals));
  }
  return counts;
}

PerftCounts stats_of(const Board& board, Move move) {
  const bool checks = gives_check(board, move);
  return {1, board.is_capture(move) ? 1U : 0U, checks ? 1U : 0U,
          checks && count_legal_moves(board.after(move)) == 0 ? 1U : 0U};
}

}  // namespace chuhe
