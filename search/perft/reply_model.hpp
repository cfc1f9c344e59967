#pragma once

#include <bit>
#include <cstdint>

#include "core/generator.hpp"

namespace chuhe {

// How many replies `kReplier` has to each of the other side's moves, mostly without making them.
//
// A quiet move empties one point and fills another. Away from the replier's king, all that this can do is lengthen or
// shorten a line, or free or block a leg or an eye, and each such effect depends on one of the two points alone:
//
//     replies(from, to) = replies now + change[from] + change[to]
//
// The model also says which moves fall outside that reasoning; those must be made and counted.
template <Side kReplier>
class ReplyModel {
 public:
  // Moves that may change what the replier's king can do, or what shields it.
  struct Disturbance {
    Bitboard leaving;                   // any piece that leaves one of these points
    PerPieceType<Bitboard> arriving{};  // a piece of this type that arrives on one of these
    Bitboard blocking;                  // any piece that arrives on one of these

    Bitboard among(Square from, PieceType type, Bitboard targets) const {
      return leaving.contains(from) ? targets : targets & (arriving[type] | blocking);
    }
  };

  ReplyModel(const Board& board, const CheckPinMasks& masks) : board_(board) {
    assert(masks.check_mask() == Bitboard::all());
    CountingSink others;
    Generator<kReplier>(board).other_moves(masks, others);
    other_replies_ = others.count;
    king_replies_ = count_king_replies(board);

    // A pinned piece moves only along its pin, which no undisturbing move touches.
    const Bitboard free = board.pieces(kReplier).without(masks.pinned());
    add_sliders<PieceType::chariot>(free);
    add_sliders<PieceType::cannon>(free);
    add_horses(free);
    add_elephants(free);
    watch_king();
    watch_king_steps();
  }

  static int count_king_replies(const Board& board) {
    CountingSink sink;
    Generator<kReplier>(board).king_moves(sink);
    return sink.count;
  }

  int king_replies() const { return king_replies_; }
  int other_replies() const { return other_replies_; }
  int change(Square square) const { return change_[square]; }

  // Captures, moves that may check, pin or unpin, and moves whose two points share one chariot's or cannon's line.
  Bitboard unpredictable(Square from, PieceType type, Bitboard targets) const {
    Bitboard found = board_.pieces(kReplier);
    if (watched_along_rank_.contains(from)) found |= kRanks[from.rank()];
    if (watched_along_file_.contains(from)) found |= kFiles[from.file()];
    return (targets & found) | shield_.among(from, type, targets);
  }

  // Moves after which only the king's own replies need counting afresh.
  Bitboard changing_king_replies(Square from, PieceType type, Bitboard targets) const {
    return king_steps_.among(from, type, targets);
  }

 private:
  static constexpr Side kMover = opponent(kReplier);

  template <PieceType kType>
  void add_sliders(Bitboard free) {
    for (const Square from : free& board_.pieces(kType)) {
      watched_along_rank_ |= add_line<kType, Axis::rank>(from);
      watched_along_file_ |= add_line<kType, Axis::file>(from);
    }
  }

  // Returns the points that matter to this piece on this line.
  template <PieceType kType, Axis kAxis>
  Bitboard add_line(Square from) {
    const unsigned occupied = board_.line<kAxis>(from);
    const unsigned open = ~board_.line<kAxis>(kReplier, from);
    const auto count = [&](unsigned line) { return std::popcount(line_moves<kType, kAxis>(from, line) & open); };
    const LineReach reach = line_reach<kAxis>(from, occupied);
    const unsigned watched = (kType == PieceType::cannon ? reach.slide | reach.jump : reach.slide) & open;
    const int now = count(occupied);
    for (unsigned rest = watched; rest != 0; rest &= rest - 1) {
      const int place = std::countr_zero(rest);
      add_change(from.shifted(kStride<kAxis> * (place - place_along<kAxis>(from))),
                 count(occupied ^ 1U << place) - now);
    }
    return spread<kAxis>(from, watched);
  }

  void add_horses(Bitboard free) {
    for (const Square from : free& board_.pieces(PieceType::horse)) {
      add_blockers(from, kOrthogonal, blocked_legs(from, board_.occupied()),
                   [from](unsigned legs) { return horse_attacks(from, legs); });
    }
  }

  void add_elephants(Bitboard free) {
    for (const Square from : free& home_half(kReplier) & board_.pieces(PieceType::elephant)) {
      add_blockers(from, kDiagonal, blocked_eyes(from, board_.occupied()),
                   [from](unsigned eyes) { return elephant_attacks(kReplier, from, eyes); });
    }
  }

  // Each leg or eye is worth the moves that pass over it.
  template <class Attacks>
  void add_blockers(Square from, const Neighbours& blockers, unsigned blocked, Attacks attacks) {
    for (unsigned index = 0; index < 4; ++index) {
      const int moves = attacks(15U ^ 1U << index).without(board_.pieces(kReplier)).count();
      if (moves != 0) add_change(from.shifted(blockers[index].points()), (blocked >> index & 1U) != 0 ? moves : -moves);
    }
  }

  void add_change(Square square, int change) { change_[square] = static_cast<std::int8_t>(change_[square] + change); }

  // Pieces lined up on `point` matter while they have at most `slack` pieces too many in their way.
  void watch_attack_lines(Square point, int slack, Disturbance& disturbance) const {
    const Bitboard occupied = board_.occupied() ^ Bitboard::of(board_.king(kReplier));
    for_each_attack_line(board_, kMover, point, [&](const AttackLine& attack) {
      const int excess = attack.excess(occupied);
      if (excess <= slack + 1) disturbance.leaving |= attack.path;
      if (excess <= slack) {
        disturbance.leaving |= Bitboard::of(attack.from);
        disturbance.blocking |= attack.path;
      }
    });
    disturbance.arriving[PieceType::horse] |= kHorseLeaps[point];
    disturbance.arriving[PieceType::pawn] |= kPawnAttackers[kMover][point];
  }

  void watch_king() {
    const Square king = board_.king(kReplier);
    watch_attack_lines(king, 1, shield_);
    watch_king_line<Axis::rank>(king);
    watch_king_line<Axis::file>(king);
    shield_.arriving[PieceType::king] = shield_.arriving[PieceType::chariot];
  }

  // A chariot checks or pins from behind up to one piece, and a cannon from behind up to two.
  template <Axis kAxis>
  void watch_king_line(Square king) {
    const unsigned occupied = board_.line<kAxis>(king);
    const LineReach near = line_reach<kAxis>(king, occupied);
    const LineReach far = line_reach<kAxis>(king, occupied & ~unsigned{near.slide});
    shield_.arriving[PieceType::chariot] |= spread<kAxis>(king, far.slide);
    shield_.arriving[PieceType::cannon] |= spread<kAxis>(king, far.slide | far.jump);
  }

  void watch_king_steps() {
    const Square king = board_.king(kReplier);
    for (const Square step : king_attacks(kReplier, king).without(board_.pieces(kReplier))) {
      watch_attack_lines(step, 0, king_steps_);
      // The line that the step shares with the king is watched already.
      if (step.rank() == king.rank()) {
        watch_step_line<Axis::file>(step);
      } else {
        watch_step_line<Axis::rank>(step);
      }
    }
    king_steps_.arriving[PieceType::king] = king_steps_.arriving[PieceType::chariot];
  }

  template <Axis kAxis>
  void watch_step_line(Square step) {
    const LineReach reach = line_reach<kAxis>(step, board_.line<kAxis>(step));
    king_steps_.arriving[PieceType::chariot] |= spread<kAxis>(step, reach.slide);
    king_steps_.arriving[PieceType::cannon] |= spread<kAxis>(step, reach.jump);
  }

  const Board& board_;
  int king_replies_ = 0;
  int other_replies_ = 0;
  PerSquare<std::int8_t> change_{};
  Bitboard watched_along_rank_;
  Bitboard watched_along_file_;
  Disturbance shield_;
  Disturbance king_steps_;
};

}  // namespace chuhe
