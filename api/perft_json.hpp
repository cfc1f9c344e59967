#pragma once

// Perft's answers. They have no route, since a count may take days, read a file or start another program.

#include "records/text/json_lines.hpp"
#include "study/perft_suite.hpp"

namespace chuhe {

// What counted and how long it took, and how the answer is to be written.
struct PerftRun {
  const Perft& perft;
  double seconds;
  RankBase ranks;
  Language language;
};

// A table larger than the tree needs only costs page faults.
inline int usual_perft_hash(int depth) { return depth <= 5 ? 4 : depth == 6 ? 32 : 512; }
void refuse_overflow(const PerftCounts& total, int depth);

Json perft_json(const PerftRun& run, const Position& position, int depth, const PerftCounts& total);
Json perft_divide_json(const PerftRun& run, const PerftResult& result);
Json perft_comparison_json(const PerftRun& run, const PerftComparison& comparison, const std::string& engine);
Json perft_suite_json(const PerftRun& run, const PerftSuiteResult& result);
Json perft_suite_comparison_json(const PerftRun& run, const PerftSuiteResult& result, const std::string& engine);

}  // namespace chuhe
