#pragma once

// How Chinese and WXF notation number files and tell like pieces apart, for the reader and the writer alike.

#include "core/board.hpp"
#include "tables/geometry.hpp"

namespace chuhe {

// Files are numbered 1-9 from the mover's right.
constexpr int file_number(Side side, int file) { return side == Side::red ? kFileCount - file : file + 1; }
constexpr int file_of_number(Side side, int number) { return side == Side::red ? kFileCount - number : number - 1; }

// For these the number after "forward" or "backward" counts points; for the others it is the target's file.
constexpr bool moves_straight(PieceType type) {
  return type != PieceType::advisor && type != PieceType::elephant && type != PieceType::horse;
}

// A piece's place among its like. A tandem file is one that holds two or more of them.
struct Tandem {
  int on_file = 0;     // like pieces on its file, itself included
  int from_front = 1;  // 1 for the one nearest the enemy
  int in_all = 0;      // like pieces on all tandem files
  int ordinal = 1;     // its number among those: files from the mover's right, each from the front
};

inline Tandem tandem_of(const Board& board, Square square) {
  const Side side = board.at(square).side();
  const Bitboard like = board.pieces(side, board.at(square).type());
  Tandem tandem;
  for (const Square other : like) {
    if ((like & kFiles[other.file()]).count() < 2 && other != square) continue;
    const bool same_file = other.file() == square.file();
    const bool ahead = same_file && other.seen_by(side).rank() > square.seen_by(side).rank();
    tandem.on_file += same_file ? 1 : 0;
    tandem.from_front += ahead ? 1 : 0;
    tandem.in_all += 1;
    tandem.ordinal += ahead || file_number(side, other.file()) < file_number(side, square.file()) ? 1 : 0;
  }
  return tandem;
}

}  // namespace chuhe
