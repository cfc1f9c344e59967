#pragma once

#include <array>
#include <cstdint>

#include "core/position.hpp"
#include "search/hash_table.hpp"
#include "search/history.hpp"
#include "search/parameters.hpp"

namespace chuhe {

// A PV node needs an exact score and a line. A non-PV node has a null window, and only says which side of it it is on.
enum class NodeType : std::uint8_t { pv, non_pv };

// A node's score, if a step has settled it. Unlike std::optional it stays in one register, which is worth 4%.
class OptionalScore {
 public:
  OptionalScore() = default;
  OptionalScore(Score score) : score_(score) {}

  explicit operator bool() const { return score_ != kNone; }
  Score operator*() const { return score_; }

 private:
  static constexpr Score kNone = Score::infinite() + 1;
  Score score_ = kNone;
};

// What a node leaves for the nodes above and below it.
struct StackEntry {
  Score static_eval;
  Move killer{};                // the quiet move that last refuted a sibling
  Move excluded{};              // while asking whether it is the only good move
  int piece_to = kNoPieceTo;    // of the move being searched
  Circumstances circumstances;  // set before the node's quiet moves are listed
  int double_extensions = 0;
  int cutoffs = 0;                  // at this ply, since the node two plies above was entered
  bool draw_rests_on_path = false;  // see first_ply_resting_on_path()
  int line_length = 0;
  std::array<Move, kMaxPly> line;

  void set_line(Move first, const StackEntry& child) {
    line[0] = first;
    std::copy_n(child.line.begin(), child.line_length, line.begin() + 1);
    line_length = child.line_length + 1;
  }
};

// One position while it is being searched.
struct Node {
  const Position& position;
  Window window;
  int depth;
  int ply;
  bool cut_node;

  HashTable::Entry hashed{};  // with its score counted from the root; Bound::none if there is none to trust

  CorrectionHistory::Slots correction_slots{};

  Score static_eval{};  // corrected
  bool improving = false;

  Score best = -Score::infinite();
  Move best_move{};  // only if it beat alpha
  int moves_seen = 0;

  const Board& board() const { return position.board(); }
  // The evaluation, or the hashed score where that is a better guess.
  Score estimate() const {
    return hashed.score.is_estimate() && settles(hashed.bound, hashed.score, static_eval) ? hashed.score : static_eval;
  }
  // Having no move loses, so nothing may be pruned until some move is known not to.
  bool has_escaped_loss() const { return best.value() >= -Score::kLargestEstimate; }
};

}  // namespace chuhe
