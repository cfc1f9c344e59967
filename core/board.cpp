#include "core/board.hpp"

namespace chuhe {

Board::Board(const PerSquare<Piece>& pieces, Side to_move) : mailbox_(pieces), to_move_(to_move) {
  for (const Square square : kSquares) {
    const Piece piece = pieces[square];
    if (!piece) continue;
    toggle(piece, square);
    material_key_ += material_unit(piece);
    if (piece.type() == PieceType::king) kings_[piece.side()] = square;
  }
}

Key Board::key(const ZobristKeys& keys) const {
  Key key = to_move_ == Side::black ? keys.black_to_move : 0;
  for (const Square square : kSquares) key ^= keys.pieces[at(square)][square];
  return key;
}

Board Board::mirrored() const {
  return {for_every_square([this](Square square) { return at(square.mirrored()); }), to_move_};
}

Board Board::colours_swapped() const {
  const auto swapped = [this](Square square) {
    const Piece piece = at(square.flipped());
    return piece ? Piece(opponent(piece.side()), piece.type()) : piece;
  };
  return {for_every_square(swapped), opponent(to_move_)};
}

}  // namespace chuhe
