#pragma once

// Perft's answers. They have no route, since a count may take days, read a file or start another program.

#include "engines/outside/perft_difference.hpp"
#include "records/text/json_lines.hpp"
#include "study/perft_suite.hpp"

namespace chuhe {

// What was counted, by what, and how long it took.
struct PerftRun {
  const Game& game;
  int depth;
  const Perft& perft;
  double seconds;
};

Json perft_json(const PerftRun& run, const PerftCounts& total);
Json perft_stats_json(const PerftCounts& total);
Json perft_divide_json(const PerftResult& result);
Json perft_comparison_json(const PerftRun& run, const PerftComparison& comparison, const std::string& engine,
                           Language language);
Json perft_suite_json(const PerftSuiteResult& result, const Perft& perft, double seconds, Language language);

}  // namespace chuhe
