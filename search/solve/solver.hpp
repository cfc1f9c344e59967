#pragma once

#include <optional>
#include <vector>

#include "platform/signals.hpp"
#include "search/request.hpp"
#include "search/solve/proof_check.hpp"

namespace chuhe {

struct MateProblem {
  Game game;      // the side to move at its end attacks
  Limits limits;  // a depth, in plies, or a mate, in moves, bounds the length
  Rules rules;
  bool checks_only = false;
  // Spends all of the limits, and not just a little, on shortening a mate and on finding other first moves.
  bool is_thorough = false;
  int hash_megabytes = 256;
  bool wants_other_moves = true;
  std::vector<Move> first_moves;  // to choose among; if empty, all
  // A proof that has been found is written out whatever the limits, within this.
  std::uint64_t nodes_to_write_out = 50'000'000;
};

// Stalemate counts as mate. Distances are in the attacker's moves.
struct Solution {
  enum class Status : std::uint8_t { mate, no_mate, unknown };
  enum class Claim : std::uint8_t { at_most, shortest_by_checks, shortest };
  struct OtherMove {
    Move move;
    int mate;  // at most
  };

  Status status = Status::unknown;
  int mate = 0;
  Claim claim = Claim::at_most;
  bool is_by_checks = false;
  std::vector<Move> line;  // against the longest defence
  Strategy strategy;
  std::vector<OtherMove> others;
  std::vector<Move> undecided;  // first moves that may or may not mate as fast

  // What is known when no mate was found.
  bool has_no_mate_by_checks = false;
  int none_within = 0;
  bool was_cut_short = false;  // by time, nodes or a stop, and not by the bound on length
  bool is_near_move_limit = false;
  bool escapes_by_perpetual_check = false;  // the defence that was found, which the rules forbid
  bool has_failed_check = false;

  std::uint64_t nodes = 0;
  double seconds = 0;
};

// Every mate that it reports has passed a ProofCheck.
Solution solve(const MateProblem& problem, const Signals& signals = {});

}  // namespace chuhe
