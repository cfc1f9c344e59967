#include "train/puzzle_miner.hpp"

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

}  // namespace

void PuzzleMiner::add(const Game& game) {
  if (count_legal_moves(game.position().board()) > 0) return;
  for (int length = kLongestMate; length >= 1; --length) {
    const int ply = game.plies() + 1 - 2 * length;
    if (ply < 0 || fens_by_length_[length].size() >= wanted_) continue;
    const Position fresh = *Position::from({setup_of(game.position_at(ply).board(), Position::start())});
    if (length_as_puzzle(fresh, length) != length) continue;
    fens_by_length_[length].push_back(to_fen(fresh));
    return;
  }
}

std::string PuzzleMiner::csv() const {
  std::string text = "fen,mate_in\n";
  for (int length = 1; length <= kLongestMate; ++length) {
    for (const std::string& fen : fens_by_length_[length]) text += fmt::format("{},{}\n", fen, length);
  }
  return text;
}

}  // namespace chuhe
