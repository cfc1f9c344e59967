#pragma once

#include <optional>
#include <vector>

#include "engines/engine.hpp"
#include "study/book/book.hpp"
#include "study/review/accuracy.hpp"
#include "study/review/cause.hpp"

namespace chuhe {

// Stored reviews are keyed by it, so that no method answers for another. It is the checksum of a review of scripted
// scores, and a test gives the new value when the method or the win model changes.
inline constexpr std::uint32_t kReviewSignature = 0x3d64d9e2;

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
  double red_points = 50;  // expected after the move, by the model that gave the loss

  bool is_mistake_or_worse() const { return critique && critique->label != Label::inaccuracy; }
};

struct GameReview {
  std::vector<PlyReview> plies;
  PerSide<std::optional<double>> accuracy;
};

// The mover's best line, and the one that starts with the move played.
struct Comparison {
  Line best;
  Line played;

  double loss() const { return loss_of(best.score, played.score); }
  std::optional<Label> label() const { return label_of(best.score, played.score); }
};

// Searches the request's position, and then `played`, a legal move in it, just as deep.
Result<Comparison, EngineFault> compare_with_best(Engine& engine, SearchRequest request, Move played,
                                                  const Signals& signals);

// Judges every move of `request.game`. Each position gets `request.limits`, and more if its move is near a threshold.
// The review is empty if it was stopped.
Result<GameReview, EngineFault> review_game(Engine& engine, const SearchRequest& request, const Signals& signals);

// A book made from games holds bad moves too, so a book move keeps its label.
void mark_book_moves(GameReview& review, const Game& game, const Book& book);

// `plies` are the moves of a game in which `first_mover` starts.
std::vector<JudgedPly> judged_plies(std::span<const PlyReview> plies, Side first_mover);

}  // namespace chuhe
