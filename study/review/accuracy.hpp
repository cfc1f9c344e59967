#pragma once

// Judging moves by the points that they cost, in the manner of lichess.org's game review.

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <cmath>
#include "core/text/phrase.hpp"
#include "eval/score.hpp"

namespace chuhe {

enum class Label : std::uint8_t { inaccuracy, mistake, blunder };
inline constexpr std::array kLabels{Label::inaccuracy, Label::mistake, Label::blunder};
inline constexpr KeyedArray<Label, int, 3> kLeastLoss{5, 10, 15};
std::string_view keyword_of(Label label);
std::string_view symbol_of(Label label);
Phrase name_of(Label label);

// The drop in expected points, from 0 to 100 and to one decimal. Scores are the mover's.
double loss_of(Score best, Score played);
std::optional<Label> label_of(Score best, Score played);

// From 0 to 100.
double move_accuracy(double loss);

struct JudgedPly {
  Side mover;
  double loss;
  double red_points;  // expected, after the move
};
// Moves in sharp phases count for more, and one bad move is not averaged away. Empty for a side that made no move.
std::optional<double> game_accuracy(std::span<const JudgedPly> plies, Side side);

inline double to_one_decimal(double value) { return std::round(value * 10) / 10; }

}  // namespace chuhe
