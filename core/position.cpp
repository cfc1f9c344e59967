#include "core/position.hpp"

#include "core/fen.hpp"
#include "core/rules/impossible_position.hpp"

namespace chuhe {

Position::Position(const Setup& setup)
    : board_(setup.pieces, setup.to_move),
      key_(board_.key()),
      counted_plies_(setup.counted_plies),
      move_number_(setup.move_number),
      in_check_(chuhe::in_check(board_, setup.to_move)) {}

Position Position::start() {
  static const Position kStart = *parse_fen("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w");
  return kStart;
}

Result<Position> Position::from(const Setup& setup) {
  if (auto fault = why_impossible(Board(setup.pieces, setup.to_move))) return *fault;
  return Position(setup);
}

}  // namespace chuhe
