#pragma once

// What a score means for the result of the game.

#include <array>
#include <cstdint>

#include "core/board.hpp"
#include "eval/score.hpp"

namespace chuhe {

// Shares that add up to 1.
struct Odds {
  double win;
  double draw;
  double loss;

  // Rounded so that they add up to `whole`.
  std::array<int, 3> in_parts(int whole) const;
};

// A multinomial logistic model. The logarithm of the odds of a side's win against a draw is a weighted sum of terms:
// some count the material that it has to win with and to overcome, and the others are its score, scaled by the phase
// and by the stall of the search that gave it (see search/line_odds.hpp).
struct WinModel {
  static constexpr std::size_t kTermCount = 17;
  using Terms = std::array<double, kTermCount>;

  static Terms terms_of(int centipawns, const Board& board, Side side, double stall);
  // The score and the odds are `side`'s.
  Odds odds(Score score, const Board& board, Side side, double stall = 0) const;

  Terms weights;
};

// Fitted to master games, by `chuhe train win-model`.
const WinModel& engine_win_model();

enum class Outlook : std::uint8_t { red_wins, red_better, level, drawn, black_better, black_wins };
// The odds are Red's.
Outlook outlook_of(const Odds& odds);

// Fitted to the results of master games.
inline constexpr double kHumanSpread = 129;

// The points, from 0 to 100, that a human player can expect from a position with this score. Game review uses it, since
// people do not convert an advantage as an engine does.
double expected_points(Score score, double spread = kHumanSpread);

}  // namespace chuhe
