#pragma once

#include <span>
#include <vector>

#include "search/solve/effort.hpp"
#include "search/solve/proof_check.hpp"
#include "search/solve/proof_table.hpp"

namespace chuhe {

enum class MateAnswer : std::uint8_t { mate, no_mate, undecided };

// Depth-first proof-number search. With a bound on the attacker's moves, the graph has no cycles and every answer is
// exact. Without one, a line that repeats fails, and "no mate" is given only after a check that no path could matter.
class ProofSearch {
 public:
  static constexpr int kUnbounded = 254;
  enum class Width : std::uint8_t { checks_only, all_moves };

  // The side to move at the end of `history` attacks.
  ProofSearch(const Game& history, const Rules& rules, Width width, std::size_t table_bytes, Effort& effort);

  // The attacker must begin with one of these.
  void restrict_first_move(std::vector<Move> moves) { first_moves_ = std::move(moves); }
  // Either side may be to move. It stops when the effort says so, and goes on from there when it is called again.
  MateAnswer prove(const Position& position, int moves);
  bool is_near_move_limit() const { return is_near_move_limit_; }
  // Whether the defence behind the last "no mate" at any length may have to check for ever, and so lose.
  bool escapes_by_perpetual_check() const { return escapes_by_perpetual_check_; }
  MateKnowledge knowledge_of(const Position& position) const;
  // Adds a mate that has been proven in `moves`. False if the effort ran out on finding again what the table had lost.
  bool write_strategy(const Position& position, int moves, Strategy& strategy);

 private:
  struct Child {
    Move move;
    Key key;
    MateKnowledge knowledge;
  };
  struct Thresholds {
    std::uint32_t proof;
    std::uint32_t disproof;
  };
  using Children = std::span<Child>;

  MateKnowledge search(const Position& position, int moves, Thresholds limits);
  MateKnowledge summary_of(Children children, bool attacks, int moves, MateKnowledge known) const;
  std::size_t expand(const Position& position, Child* children);
  MateKnowledge first_sight(const Board& board, Move move) const;
  MoveList moves_of_width(const Board& board) const;
  MoveList moves_to_try(const Board& board) const;
  bool mates_in_one(const Position& position);
  bool every_reply_allows_mate(const Position& position);

  bool is_refuted(const MateKnowledge& knowledge, int moves) const {
    return knowledge.at_least > moves || (moves == kUnbounded && knowledge.presumed_safe_in == round_);
  }
  static bool is_proven(const MateKnowledge& knowledge, int moves) { return knowledge.at_most <= moves; }
  Key key_of(const Position& position) const;
  bool is_ended_by_rule(const Position& position) const;

  // proof_search_results.cpp
  MateAnswer settle(const Position& position, int moves);
  MateAnswer confirm_no_mate(const Position& position);
  std::optional<Move> safest_reply(const Position& position, const std::unordered_map<Key, int>& safe);

  Board root_;
  std::vector<Move> first_moves_;  // empty if any will do
  Side attacker_;
  Rules rules_;
  Width width_;
  bool is_near_move_limit_;
  bool escapes_by_perpetual_check_ = false;
  std::vector<Key> seen_twice_;  // in the history, so that a third time ends the game
  Effort& effort_;
  ProofTable table_;
  std::vector<Key> path_;
  std::uint16_t round_ = 1;
  Move last_escape_{};
  std::unordered_map<Key, int> written_;  // the distances of the strategy's positions
};

}  // namespace chuhe
