#pragma once

#include "core/board.hpp"
#include "eval/features.hpp"
#include "eval/score.hpp"

namespace chuhe {

// The hand-written evaluation, for the side to move. It looks at no moves, so it misjudges a position in mid-exchange.
Score evaluate(const Board& board);

// The same evaluation, term by term, in hundredths of a pawn.
struct Explanation {
  KeyedArray<Term, PerSide<int>, kTerms.size()> terms{};  // each side's own sum
  int drawn_material = 0;  // what is taken back because the leader's pieces can hardly win, from Red's side
  Score total;             // from Red's side
};
Explanation explain(const Board& board);

}  // namespace chuhe
