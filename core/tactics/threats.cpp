#include "core/tactics/threats.hpp"

#include <algorithm>

#include "core/attacks.hpp"
#include "core/legal_moves.hpp"
#include "core/tactics/exchange.hpp"

namespace chuhe {
namespace {

Move mate_by_checks(const Board& board, int moves) {
  for (const Move check : legal_moves(board)) {
    if (!gives_check(board, check)) continue;
    const Board after = board.after(check);
    const MoveList answers = legal_moves(after);
    const auto fails = [&](Move answer) { return moves > 1 && mate_by_checks(after.after(answer), moves - 1); };
    if (std::all_of(answers.begin(), answers.end(), fails)) return check;
  }
  return {};
}

}  // namespace

bool bears_on(const Board& board, Square from, Square point) {
  if (board.at(from).type() != PieceType::cannon) return reach(board, from).contains(point);
  return kCross[from].contains(point) && (between(from, point) & board.occupied()).count() == 1;
}

std::vector<Move> threats_of(const Board& board, Side side) {
  const Board turned = with_turn(board, side);
  const Bitboard checking = checkers(board, side);
  std::vector<Move> threats;
  for (const Square from : board.pieces(side)) {
    for (const Square target : reach(board, from) & major_pieces(board, opponent(side))) {
      const Move capture{from, target};
      if (!is_legal_but_for(turned, capture, from == board.king(side) ? Bitboard{} : checking)) continue;
      if (worth_on(board, target) > worth_on(board, from) || !protectors(turned, capture)) threats.push_back(capture);
    }
  }
  return threats;
}

std::vector<Move> new_threats(const Board& before, Move move) {
  const std::vector<Move> earlier = threats_of(before, before.side_to_move());
  std::vector<Move> threats = threats_of(before.after(move), before.side_to_move());
  std::erase_if(threats, [&](Move threat) {
    const Move same{threat.from() == move.to() ? move.from() : threat.from(), threat.to()};
    return std::ranges::find(earlier, same) != earlier.end();
  });
  return threats;
}

Move threatened_mate(const Board& board, Side side, int moves) {
  return in_check(board, opponent(side)) ? Move{} : mate_by_checks(with_turn(board, side), moves);
}

}  // namespace chuhe
