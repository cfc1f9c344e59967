#pragma once

#include <cstdint>
#include <vector>

#include "core/position.hpp"

namespace chuhe {

// Openings, middlegames and endings, for timing.
std::vector<Position> benchmark_positions();

struct BenchmarkResult {
  std::uint64_t nodes = 0;  // the search's signature: it changes only when the search or the evaluation does
  double seconds = 0;
};

inline constexpr int kBenchmarkDepth = 14;
BenchmarkResult run_benchmark(int depth = kBenchmarkDepth);

}  // namespace chuhe
