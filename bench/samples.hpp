#pragma once

#include <benchmark/benchmark.h>

#include <vector>

#include "core/legal_moves.hpp"
#include "search/benchmark.hpp"

namespace chuhe {

struct Sample {
  Position position;
  Move move;  // a legal one
};

// Times `work` on each sample in turn. There are hundreds, so that branch prediction cannot learn them by heart.
template <class Work>
void measure(benchmark::State& state, Work work) {
  std::vector<Sample> samples;
  for (const Position& root : benchmark_positions()) {
    for (const Move move : legal_moves(root.board())) {
      const MoveList replies = legal_moves(root.board().after(move));
      if (!replies.empty()) {
        samples.push_back({root.after(move), replies[static_cast<int>(samples.size()) % replies.size()]});
      }
    }
  }
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(samples.size()))) {
    for (const Sample& sample : samples) benchmark::DoNotOptimize(work(sample.position, sample.move));
  }
}

}  // namespace chuhe
