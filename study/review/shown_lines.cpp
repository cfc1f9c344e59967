#include "study/review/shown_lines.hpp"

#include <algorithm>

namespace chuhe {
namespace {

// How many of the line's moves it takes to show the cause.
std::size_t plies_to_prove(const Cause& cause, const Position& start, std::span<const Move> line) {
  if (cause.kind == Cause::Kind::positional || line.empty()) return 0;
  if (!cause.is_about_material()) return line.size();
  Board board = start.board();
  std::size_t up_to_last_capture = 0;
  for (std::size_t plies = 1; const Move move : settled_line(start, line)) {
    if (board.is_capture(move)) up_to_last_capture = plies;
    board.play(move);
    ++plies;
  }
  return up_to_last_capture;
}

}  // namespace

std::span<const Move> worth_showing(std::span<const Move> line, Score score, std::size_t plies) {
  return score.is_decisive() ? line : line.first(std::min(line.size(), plies));
}

ShownLines lines_to_show(const Position& before, const PlyReview& ply, std::size_t plies) {
  const Critique& critique = *ply.critique;
  std::size_t better_plies = plies;
  std::size_t refutation_plies = plies;
  if (critique.cause.is_missed_chance()) {
    better_plies = std::max(plies, plies_to_prove(critique.cause, before, critique.better_line));
  } else {
    std::vector<Move> played = critique.refutation;
    played.insert(played.begin(), ply.move);
    refutation_plies = std::max(plies + 1, plies_to_prove(critique.cause, before, played)) - 1;
  }
  return {worth_showing(critique.better_line, critique.best_score, better_plies),
          worth_showing(critique.refutation, ply.score, refutation_plies)};
}

}  // namespace chuhe
