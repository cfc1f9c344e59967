#include "search/benchmark.hpp"

#include "core/position_text.hpp"
#include "search/searcher.hpp"

namespace chuhe {

std::vector<Position> benchmark_positions() {
  std::vector<Position> positions;
  for (const char* text : {
           "startpos",
           "startpos moves h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8",
           "startpos moves h2e2 h7e7 h0g2 h9g7 i0h0 i9i8 b0c2 i8d8 g3g4 b9c7 c3c4 a9a8",
           "startpos moves c3c4 b7c7 b2e2 c9e7 h0g2 c6c5 b0a2 c5c4 a0b0 a9a8",
           "startpos moves g0e2 h7f7 i0i1 h9g7 i1f1 f9e8 g3g4 i9h9 h0g2 b9a7",
           "2bakab2/9/2n1c1n2/p3p3p/2p3r2/3R5/P3P1c1P/2N1C1N1C/4A4/2BAK1B2 w",
           "3akab2/9/4b1c2/p3p3p/2r3n2/5NB2/P3P3P/3RC4/4A4/2BAK4 b",
           "2bak4/4a4/4b4/p3p3p/5N3/2P3n2/P3P3P/4C4/3R5/2BAKAB2 w",
           "2ba1k3/4a4/4b1n2/2N1P3p/p8/2B3c2/P7P/4C4/4A4/3AK1B2 w",
           "3ak4/4a4/4b4/2P6/4r1b2/1R7/8p/4B4/4A4/2BAK4 w",
           "4k4/4a4/3a5/9/2N3P2/9/9/9/9/5K3 w",
       }) {
    positions.push_back(parse_position(text)->position());
  }
  return positions;
}

BenchmarkResult run_benchmark(int depth) {
  constexpr int kHashMegabytes = 16;
  Searcher searcher(kHashMegabytes);
  BenchmarkResult result;
  for (const Position& position : benchmark_positions()) {
    searcher.clear();
    const Analysis analysis = searcher.search({.game = Game(position), .limits = {.depth = depth}});
    result.nodes += analysis.nodes;
    result.seconds += analysis.seconds;
  }
  return result;
}

}  // namespace chuhe
