#include "core/tactics/pins.hpp"

#include "core/attacks.hpp"
#include "core/tactics/exchange.hpp"
#include "core/tactics/threats.hpp"

namespace chuhe {

Board without_piece(const Board& board, Square point) {
  return {for_every_square([&](Square at) { return at == point ? Piece{} : board.at(at); }), board.side_to_move()};
}

std::vector<Pin> pins_on(const Board& board, Side side) {
  std::vector<Pin> pins;
  for (const Square pinned : major_pieces(board, side)) {
    const Board lifted = without_piece(board, pinned);
    for (const Square pinner : checkers(lifted, side).without(checkers(board, side))) {
      pins.push_back({pinner, pinned, board.king(side)});
    }
    for (const Move threat : threats_of(lifted, opponent(side))) {
      if (kCross[threat.from()].contains(threat.to()) && between(threat.from(), threat.to()).contains(pinned)) {
        pins.push_back({threat.from(), pinned, threat.to()});
      }
    }
  }
  return pins;
}

}  // namespace chuhe
