#include "core/legal_moves.hpp"

#include <bit>

#include "core/generator.hpp"

namespace chuhe {
namespace {

struct ListingSink {
  MoveList& moves;

  void add(Square from, Bitboard targets) {
    for (const Square to : targets) moves.push_back({from, to});
  }
  void add(Square from, Cross lines) {
    add_along<Axis::rank>(from, lines.rank);
    add_along<Axis::file>(from, lines.file);
  }
  void add_pawns(Bitboard targets, int step) {
    for (const Square to : targets) moves.push_back({to.shifted(-step), to});
  }

  template <Axis kAxis>
  void add_along(Square from, unsigned pattern) {
    for (; pattern != 0; pattern &= pattern - 1) {
      moves.push_back({from, from.shifted(kStride<kAxis> * (std::countr_zero(pattern) - place_along<kAxis>(from)))});
    }
  }
};

template <MoveKind kKind>
MoveList list_moves(const Board& board) {
  MoveList moves;
  ListingSink sink{moves};
  generate<kKind>(board, sink);
  return moves;
}

}  // namespace

MoveList legal_moves(const Board& board) { return list_moves<MoveKind::all>(board); }
MoveList legal_captures(const Board& board) { return list_moves<MoveKind::captures>(board); }

int count_legal_moves(const Board& board) {
  return board.side_to_move() == Side::red ? count_moves<Side::red>(board) : count_moves<Side::black>(board);
}

bool is_legal(const Board& board, Move move) {
  const Side us = board.side_to_move();
  const Bitboard ours = board.pieces(us);
  if (!ours.contains(move.from()) || !reach(board, move.from()).without(ours).contains(move.to())) return false;
  if (move.from() == board.king(us)) return !is_unsafe_for_king(board, us, move.to());
  return CheckPinMasks::mask_for(board, us, move.from()).contains(move.to());
}

bool moves_use_bmi2() { return kUsesBmi2; }

bool gives_check(const Board& board, Move move) {
  const Side them = opponent(board.side_to_move());
  return may_give_check(board, move, them) && in_check(board.after(move), them);
}

}  // namespace chuhe
