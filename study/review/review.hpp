#pragma once

#include <optional>
#include <vector>

#include "engines/engine.hpp"
#include "study/book/book.hpp"
#include "study/review/accuracy.hpp"
#include "study/review/cause.hpp"

namespace chuhe {

// What is said of a move that has a label.
struct Critique {
  Label label;
  Score best_score;               // from Red's side
  std::vector<Move> better_line;  // instead of the move
  std::vector<Move> refutation;   // after it
  Cause cause;
};

struct PlyReview {
  Move move;
  Score score;  // after the move, from Red's side
  Move best;
  double loss = 0;
  std::optional<Critique> critique;
  bool is_book_move = false;
};

struct GameReview {
  std::vector<PlyReview> plies;
  PerSide<std::optional<double>> accuracy;
};

// Judges every move of `request.game`. Each position gets `request.limits`, and more if its move is near a threshold.
// The review is empty if it was stopped.
Result<GameReview, EngineFault> review_game(Engine& engine, SearchRequest request, const Signals& signals);

// A book made from games holds bad moves too, so a book move keeps its label.
void mark_book_moves(GameReview& review, const Game& game, const Book& book);

// `plies` are the moves of a game in which `first_mover` starts.
std::vector<JudgedPly> judged_plies(std::span<const PlyReview> plies, Side first_mover);

}  // namespace chuhe
