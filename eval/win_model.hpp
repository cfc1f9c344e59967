#pragma once

// What a score means for the result of the game.

#include "core/board.hpp"
#include "eval/score.hpp"

namespace chuhe {

// Shares that add up to 1.
struct Odds {
  double win;
  double draw;
  double loss;
};

// Two logistic curves, one for each side's win. Each constant is given for an ending and for a full board.
struct WinModel {
  double even_odds_ending;  // the score that wins half of its games
  double even_odds_opening;
  double spread_ending;  // the further score that multiplies the odds of winning by e
  double spread_opening;

  Odds odds(Score score, int phase) const;
};

// Fitted to games of chuhe against itself.
inline constexpr WinModel kEngineWinModel{278, 93, 43, 132};

// Fitted to the results of master games.
inline constexpr double kHumanSpread = 129;

// The points, from 0 to 100, that a human player can expect from a position with this score. Game review uses it, since
// people do not convert an advantage as an engine does.
double expected_points(Score score, double spread = kHumanSpread);

}  // namespace chuhe
