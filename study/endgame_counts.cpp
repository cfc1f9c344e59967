#include "study/endgame_counts.hpp"

#include <algorithm>

#include "endgames/endgame_index.hpp"

namespace chuhe {

void EndgameCounts::add(const Game& game) {
  constexpr int kMostAttackers = 4;  // no endgame with more is small enough
  for (int ply = 0; ply <= game.plies(); ++ply) {
    const Board& board = game.position_at(ply).board();
    const bool is_new = ply == 0 || board.material_key() != game.position_at(ply - 1).board().material_key();
    const int attackers = (board.attacking_pieces(Side::red) | board.attacking_pieces(Side::black)).count();
    if (is_new && attackers <= kMostAttackers) ++games_[Endgame::of(board).name()];
  }
}

std::vector<std::pair<Endgame, int>> EndgameCounts::commonest_first() const {
  std::vector<std::pair<Endgame, int>> ranked;
  for (const auto& [name, games] : games_) {
    const Endgame endgame = *Endgame::parse(name);
    if (endgame.needs_table() && EndgameIndex::positions_a_side(endgame) <= EndgameIndex::kMostPositionsASide) {
      ranked.emplace_back(endgame, games);
    }
  }
  std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
  return ranked;
}

}  // namespace chuhe
