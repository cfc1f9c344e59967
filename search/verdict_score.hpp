#pragma once

#include "core/rules/verdict.hpp"
#include "eval/score.hpp"

namespace chuhe {

// What a finished game is worth to `side`.
constexpr Score score_of(const Verdict& verdict, Side side) {
  if (!verdict.winner) return Score::draw();
  const Score win = is_mate(verdict.termination) ? Score::mate_in(0) : Score::rule_win_in(0);
  return *verdict.winner == side ? win : -win;
}

}  // namespace chuhe
