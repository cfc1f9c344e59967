#pragma once

// What the boards of the bindings ask of a move. Programs make millions, so these take no request.

#include "core/notation/move_list.hpp"
#include "core/refusal.hpp"
#include "core/text/unicode.hpp"

namespace chuhe::api {

// A legal move, in any notation.
inline Move one_move(const Board& board, std::string_view text) {
  const std::vector<Move> moves = or_refuse(parse_alternatives(board, text));
  if (moves.size() == 1) return moves.front();
  throw Refusal{phrase("\"{}\" should be one move", "“{}”应为一步棋", excerpt(text))};
}

inline bool has_room_for_move(const Game& game) { return game.plies() < kMaxGamePlies; }

// The move must be legal.
inline void play_within_limit(Game& game, Move move) {
  if (!has_room_for_move(game)) {
    throw Refusal{Refusal::Kind::too_large, phrase("a game has at most {} plies", "一局棋最多 {} 着", kMaxGamePlies)};
  }
  game.play(move);
}

}  // namespace chuhe::api
