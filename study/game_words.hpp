#pragma once

// Scores and moves in words that a player reads.

#include <optional>
#include <span>
#include <string>

#include "core/game.hpp"
#include "core/notation/write_move.hpp"
#include "eval/score.hpp"
#include "search/analysis.hpp"
#include "search/request.hpp"

namespace chuhe {

// "Red is better, +0.85", for a line that starts on `board`.
Phrase describe_score(const Line& line, const Board& board);
// Scores from here on are from Red's side.
Phrase short_score(Score score);  // "+0.85", for a column
std::string in_pawns(int centipawns);

// Settings in a form that is the same whenever they are: "nodes 10000", "asian 120".
std::string to_text(const Limits& limits);
std::string to_text(const Rules& rules);
std::optional<Rules> rules_of_text(std::string_view text);

// "12." for Red's move and "12..." for Black's.
std::string move_number_of(const Position& position);
std::string line_text(const Board& board, std::span<const Move> line, Notation notation);

}  // namespace chuhe
