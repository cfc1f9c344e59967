#pragma once

// Counting the move sequences of a given length from one board, on one thread.

#include <cstdint>

#include "core/board.hpp"
#include "platform/signals.hpp"
#include "search/perft/count_table.hpp"

namespace chuhe {

// A count that does not fit in 64 bits sticks at this value.
inline constexpr std::uint64_t kCountOverflow = ~0ULL;

struct PerftCounts {
  std::uint64_t nodes = 0;
  // What the last move of each sequence did. Only count_with_stats() fills these in.
  std::uint64_t captures = 0;
  std::uint64_t checks = 0;
  std::uint64_t mates = 0;  // checkmates; stalemates are not among them

  void add(const PerftCounts& other);
  bool operator==(const PerftCounts&) const = default;
};

// Once `signals` says stop, these return early with counts that mean nothing.
std::uint64_t count_plain(const Board& board, int depth, const Signals& signals);
std::uint64_t count_hashed(const Board& board, int depth, CountTable& table, const Signals& signals);
PerftCounts count_with_stats(const Board& board, int depth, const Signals& signals);

// The counts for one sequence that ends with `move`.
PerftCounts stats_of(const Board& board, Move move);

}  // namespace chuhe
