#pragma once

#include <array>
#include <cstdint>

#include "core/position.hpp"
#include "search/hash_table.hpp"
#include "search/history.hpp"
#include "search/parameters.hpp"

namespace chuhe {

// A principal node needs an exact score and a line. A scout has a null window, and only says which side of it it is on.
enum class NodeKind : std::uint8_t { principal, scout };

// A node's score if a shortcut has settled it. Unlike std::optional it stays in one register, which is worth 4%.
class Shortcut {
 public:
  Shortcut() = default;
  Shortcut(Score score) : score_(score) {}

  explicit operator bool() const { return score_ != kNone; }
  Score operator*() const { return score_; }

 private:
  static constexpr Score kNone = Score::infinite() + 1;
  Score score_ = kNone;
};

// What a node leaves for the nodes above and below it.
struct Frame {
  Score evaluation;
  Move killer{};             // the quiet move that last refuted a sibling
  Move excluded{};           // while asking whether it is the only good move
  int arrival = kNoArrival;  // of the move being searched
  int double_extensions = 0;
  int line_length = 0;
  std::array<Move, kMaxPly> line;

  void set_line(Move first, const Frame& child) {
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
  bool expects_cutoff;

  HashTable::Entry hashed{};  // with its score counted from the root; Bound::none if there is none to trust

  CorrectionHistory::Slots correction_slots{};

  Score evaluation{};  // corrected
  bool improving = false;

  Score best = -Score::infinite();
  Move best_move{};  // only if it beat alpha
  int moves_seen = 0;

  const Board& board() const { return position.board(); }
  // The evaluation, or the hashed score where that is a better guess.
  Score estimate() const {
    return hashed.score.is_estimate() && settles(hashed.bound, hashed.score, evaluation) ? hashed.score : evaluation;
  }
  // Having no move loses, so nothing may be pruned until some move is known not to.
  bool has_escaped_loss() const { return best.value() >= -Score::kLargestEstimate; }
};

}  // namespace chuhe
