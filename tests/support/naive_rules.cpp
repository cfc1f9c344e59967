#include "support/naive_rules.hpp"

#include <cstdlib>

namespace chuhe::naive {
namespace {

bool is_empty(const Grid& grid, int file, int rank) { return !grid.pieces[Square(File{file}, Rank{rank})]; }
int sign(int number) { return number > 0 ? 1 : number < 0 ? -1 : 0; }

// -1 if the points are not on one line.
int pieces_between(const Grid& grid, Square from, Square to) {
  if (from.file() != to.file() && from.rank() != to.rank()) return -1;
  const int files = sign(to.file() - from.file());
  const int ranks = sign(to.rank() - from.rank());
  int count = 0;
  for (int file = from.file() + files, rank = from.rank() + ranks; file != to.file() || rank != to.rank();
       file += files, rank += ranks) {
    count += is_empty(grid, file, rank) ? 0 : 1;
  }
  return count;
}

}  // namespace

Grid::Grid(const Board& board) : to_move(board.side_to_move()) {
  for (const Square square : kSquares) pieces[square] = board.at(square);
}

Grid Grid::after(Move move) const {
  Grid next = *this;
  next.pieces[move.to()] = pieces[move.from()];
  next.pieces[move.from()] = {};
  next.to_move = opponent(to_move);
  return next;
}

bool reaches(const Grid& grid, Square from, Square to) {
  const Piece piece = grid.pieces[from];
  const Piece target = grid.pieces[to];
  if (!piece || (target && target.side() == piece.side())) return false;
  const bool is_red = piece.side() == Side::red;
  const int files = to.file() - from.file();
  const int ranks = to.rank() - from.rank();
  const int own_rank = is_red ? to.rank() : 9 - to.rank();
  const bool in_palace = to.file() >= 3 && to.file() <= 5 && own_rank <= 2;
  switch (piece.type()) {
    case PieceType::king: return in_palace && std::abs(files) + std::abs(ranks) == 1;
    case PieceType::advisor: return in_palace && std::abs(files * ranks) == 1;
    case PieceType::elephant:
      return own_rank <= 4 && std::abs(files) == 2 && std::abs(ranks) == 2 &&
             is_empty(grid, from.file() + files / 2, from.rank() + ranks / 2);
    case PieceType::horse:
      return std::abs(files * ranks) == 2 && is_empty(grid, from.file() + files / 2, from.rank() + ranks / 2);
    case PieceType::chariot: return pieces_between(grid, from, to) == 0;
    case PieceType::cannon: return pieces_between(grid, from, to) == (target ? 1 : 0);
    default: return (files == 0 && ranks == (is_red ? 1 : -1)) || (own_rank >= 5 && ranks == 0 && std::abs(files) == 1);
  }
}

bool is_in_check(const Grid& grid, Side side) {
  Square king;
  for (const Square square : kSquares) {
    if (grid.pieces[square] == Piece(side, PieceType::king)) king = square;
  }
  return std::any_of(kSquares.begin(), kSquares.end(), [&](Square from) {
    return reaches(grid, from, king) ||
           (grid.pieces[from] == Piece(opponent(side), PieceType::king) && pieces_between(grid, from, king) == 0);
  });
}

std::vector<Move> legal_moves(const Grid& grid) {
  std::vector<Move> moves;
  for (const Square from : kSquares) {
    if (!grid.pieces[from] || grid.pieces[from].side() != grid.to_move) continue;
    for (const Square to : kSquares) {
      if (reaches(grid, from, to) && !is_in_check(grid.after({from, to}), grid.to_move)) moves.emplace_back(from, to);
    }
  }
  return moves;
}

std::uint64_t perft(const Grid& grid, int depth) {
  if (depth == 0) return 1;
  std::uint64_t total = 0;
  for (const Move move : legal_moves(grid)) total += perft(grid.after(move), depth - 1);
  return total;
}

}  // namespace chuhe::naive
