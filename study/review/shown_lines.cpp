#include "study/review/shown_lines.hpp"

#include <algorithm>

#include "core/legal_moves.hpp"
#include "core/tactics/exchange.hpp"
#include "study/motifs/played_line.hpp"

namespace chuhe {
namespace {

bool has_gainful_capture(const Board& board) {
  const MoveList captures = legal_captures(board);
  return std::any_of(captures.begin(), captures.end(), [&](Move move) { return exchange_gain(board, move) >= 2; });
}

}  // namespace

std::span<const Move> worth_showing(std::span<const Move> line, Score score) {
  constexpr std::size_t kUsualPlies = 10;
  return score.is_decisive() ? line : line.first(std::min(line.size(), kUsualPlies));
}

std::optional<std::size_t> plies_until_calm(const Board& start, std::span<const Move> line) {
  constexpr int kFewestPlies = 8;
  // A capture that the engine has declined for so long is not the gain that it seems.
  constexpr int kPatience = 16;
  const PlayedLine played(start, line, start.side_to_move());
  const auto is_quiet = [&played](int ply) { return !played.taken(ply) && !played.checks(ply); };
  for (int plies = kFewestPlies; plies + 2 <= played.plies(); ++plies) {
    if (played.checks(plies - 1) || !is_quiet(plies) || !is_quiet(plies + 1)) continue;
    if (plies >= kPatience || !has_gainful_capture(played.before(plies))) return plies;
  }
  return std::nullopt;
}

std::vector<Move> settled_line(const Board& start, const Line& line) {
  std::vector<Move> moves = line.moves;
  if (line.score.is_decisive()) return moves;
  if (const auto plies = plies_until_calm(start, moves)) {
    moves.resize(*plies);
    return moves;
  }
  Board board = PlayedLine(start, moves, start.side_to_move()).end();
  while (const Move recapture = gainful_capture_on(board, moves.back().to())) {
    board.play(moves.emplace_back(recapture));
  }
  return moves;
}

}  // namespace chuhe
