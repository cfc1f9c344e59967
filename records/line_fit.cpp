#include "records/line_fit.hpp"

namespace chuhe {

LineFit fit_line(const Position& start, const Tree<DraftMove>& moves, std::span<const int> line, RankBase base) {
  constexpr int kMostRetries = 64;
  struct Fork {
    int choice;
    int choices;
  };
  const int length = static_cast<int>(line.size());
  std::optional<LineFit> best;
  std::vector<Fork> forks;
  for (int retries = 0; retries <= kMostRetries; ++retries) {
    LineFit fit{Game(start), base, {}};
    Game& game = fit.game;
    game.reserve(length);
    while (game.plies() < length && moves[line[game.plies()]].move) {
      const MoveList matches = matching_moves(game.position().board(), *moves[line[game.plies()]].move, base);
      if (matches.empty()) break;
      int choice = 0;
      if (matches.size() > 1) {
        if (fit.guessed_plies.size() == forks.size()) forks.push_back({0, matches.size()});
        choice = forks[fit.guessed_plies.size()].choice;
        fit.guessed_plies.push_back(game.plies());
      }
      game.play(matches[choice]);
    }
    if (!best || game.plies() > best->game.plies()) best = std::move(fit);
    while (!forks.empty() && ++forks.back().choice == forks.back().choices) forks.pop_back();
    if (forks.empty() || best->game.plies() == length) break;
  }
  return std::move(*best);
}

}  // namespace chuhe
