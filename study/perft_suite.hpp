#pragma once

// Checking perft against a file of known counts.

#include <functional>
#include <string>

#include "core/text/phrase.hpp"
#include "search/perft/perft.hpp"

namespace chuhe {

struct PerftSuiteResult {
  struct Mismatch {
    std::string fen;
    int depth;
    std::uint64_t expected;
    std::uint64_t counted;
  };
  struct Failure {
    int line;
    Phrase message;
    std::optional<Mismatch> mismatch;  // none if the line could not be read
  };

  int positions = 0;
  int counts_right = 0;
  int depth_reached = 0;
  std::uint64_t nodes = 0;
  std::vector<Failure> failures;
};

struct PerftSuite {
  std::string path;
  int deepest = kMaxPerftDepth;
  std::function<void(const Phrase&)> on_failure;
  Perft::Listener on_progress;
};

// A file that cannot be opened, or has no count to check, is thrown as a Refusal.
PerftSuiteResult check_perft_suite(const PerftSuite& suite, Perft& perft, const Signals& signals);

}  // namespace chuhe
