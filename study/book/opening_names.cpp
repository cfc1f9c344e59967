#include "study/book/opening_names.hpp"

#include "core/text/names.hpp"
#include "core/text/words.hpp"
#include "study/book/opening_table.hpp"

namespace chuhe {
namespace {

bool fits_pattern(const Board& board, std::string_view pattern) {
  for (std::size_t at = 0; at < pattern.size(); at += 4) {
    const Piece piece = board.at({File{pattern[at + 1] - 'a'}, Rank{pattern[at + 2] - '0'}});
    if ((piece ? fen_letter(piece) : '.') != pattern[at]) return false;
  }
  return true;
}

int pieces_moved(const Board& board) {
  static const Board kStart = Position::start().board();
  int moved = 0;
  for (const Square square : kStart.occupied()) moved += board.at(square) != kStart.at(square) ? 1 : 0;
  return moved;
}

bool may_follow(const Opening& next, const Opening* so_far) {
  if (so_far == nullptr || so_far->level == Opening::Level::first_moves) return true;
  return next.level == Opening::Level::variation && next.volume == so_far->volume && &next > so_far;
}

}  // namespace

const Opening* opening_of(const Game& game) {
  constexpr int kLongestOpening = 20;
  const Opening* known = nullptr;
  for (int ply = 0; ply <= std::min(game.plies(), kLongestOpening); ++ply) {
    const Board& board = game.position_at(ply).board();
    const Board mirrored = board.mirrored();
    const int moved = pieces_moved(board);
    const Opening* before = known;
    for (const Opening& opening : kOpenings) {
      if (moved > opening.most_moved || !may_follow(opening, before)) continue;
      if (fits_pattern(board, opening.pattern) || fits_pattern(mirrored, opening.pattern)) known = &opening;
    }
  }
  return known;
}

}  // namespace chuhe
