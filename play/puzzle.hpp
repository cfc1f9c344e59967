#pragma once

#include "platform/signals.hpp"
#include "search/request.hpp"

namespace chuhe {

struct PuzzleAnswer {
  bool is_right = false;
  bool is_solved = false;
  Move reply{};  // the longest defence to a right move, or an escape from a wrong one
};

// Judges the game's last move, after which the attacker has `moves_left` more to mate in. Any move that mates as fast
// is right. There is no answer if the time runs out first.
std::optional<PuzzleAnswer> check_mating_move(const Game& game, const Rules& rules, int moves_left, Milliseconds time,
                                              const Signals& signals, std::optional<int> hash_megabytes = {});

// The same for a position from a reviewed game: a move is right if a review would not mark it.
std::optional<PuzzleAnswer> check_better_move(SearchRequest request, const Signals& signals);

}  // namespace chuhe
