#include "cli/commands/train/training_input.hpp"
#include "core/fen.hpp"
#include "core/legal_moves.hpp"
#include "search/solve/solver.hpp"

namespace chuhe {
namespace {

// Its shortest mate is proven, no other first move mates as fast, and the loser still has something to fight with.
std::optional<int> length_as_puzzle(const Position& position, int longest) {
  if (position.in_check() || !position.board().has_major_pieces(opponent(position.side_to_move()))) return std::nullopt;
  const Solution solution = solve({.game = Game(position), .limits = {.nodes = 1'000'000, .mate = longest}});
  const bool is_unique =
      solution.undecided.empty() && (solution.others.empty() || solution.others.front().mate > solution.mate);
  if (solution.status != Solution::Status::mate || solution.claim != Solution::Claim::shortest || !is_unique) {
    return std::nullopt;
  }
  return solution.mate;
}

ExitStatus run_train_puzzles(const Arguments& arguments, Console& console) {
  constexpr int kLongest = 4;
  const std::size_t wanted = arguments.number("count", 1, 100'000).value_or(30);
  std::array<std::vector<std::string>, kLongest + 1> by_length;
  const ExitStatus status = read_training_input(arguments, console, [&](const TrainingGame& played) {
    const Game& game = played.game;
    if (count_legal_moves(game.position().board()) > 0) return;
    for (int length = kLongest; length >= 1; --length) {
      const int ply = game.plies() + 1 - 2 * length;
      if (ply < 0 || by_length[length].size() >= wanted) continue;
      const Position fresh = *Position::from({setup_of(game.position_at(ply).board(), Position::start())});
      if (length_as_puzzle(fresh, length) != length) continue;
      by_length[length].push_back(fmt::format("{},{}\n", to_fen(fresh), length));
      return;
    }
  });
  console.print("fen,mate_in\n");
  for (const std::vector<std::string>& rows : by_length) {
    for (const std::string& row : rows) console.print(row);
  }
  return status;
}

}  // namespace

Command train_puzzles_command() {
  return {"train puzzles",
          "PATH...",
          {"Mine proven mates in one to four from games that ended in mate, as CSV",
           "从以将死结束的棋局里挖掘一至四步的杀局，输出为 CSV"},
          "chuhe train puzzles run7.games > puzzles.csv",
          {{"count", "N", {"puzzles of each length (default 30)", "每种步数的题数（默认 30）"}}},
          run_train_puzzles};
}

}  // namespace chuhe
