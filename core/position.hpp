#pragma once

#include <cstdint>

#include "core/attacks.hpp"
#include "core/board.hpp"
#include "core/result.hpp"
#include "tables/zobrist.hpp"

namespace chuhe {

// A position as some file or person gave it, not yet checked.
struct Setup {
  PerSquare<Piece> pieces{};
  Side to_move = Side::red;
  int counted_plies = 0;  // since the last capture
  int move_number = 1;
};

// A board that can occur, with its key and counters. The only ways to one are validation and a legal move.
class Position {
 public:
  // A side cannot run down the move limit with checks: after ten, neither a check nor its answer counts.
  static constexpr int kCountedChecks = 10;

  static Position start();
  static Result<Position> from(const Setup& setup);

  const Board& board() const { return board_; }
  Side side_to_move() const { return board_.side_to_move(); }
  Key key() const { return key_; }
  bool in_check() const { return in_check_; }
  // Plies since the last capture that count towards the move limit.
  int counted_plies() const { return counted_plies_; }
  int move_number() const { return move_number_; }

  Key key_after(Move move) const {
    return key_ ^ kZobrist.of_move(board_.at(move.from()), move.from(), move.to(), board_.at(move.to()));
  }

  // The move must be legal.
  void play(Move move) {
    const Side mover = side_to_move();
    const bool captures = board_.is_capture(move);
    const bool answers_spare_check = in_check_ && checks_[opponent(mover)] > kCountedChecks;
    key_ = key_after(move);
    board_.play(move);
    in_check_ = may_give_check(board_, move, opponent(mover)) && chuhe::in_check(board_, opponent(mover));
    move_number_ += mover == Side::black ? 1 : 0;
    if (captures) {
      counted_plies_ = 0;
      checks_ = {};
    } else {
      const bool is_spare_check = in_check_ && ++checks_[mover] > kCountedChecks;
      counted_plies_ += is_spare_check || answers_spare_check ? 0 : 1;
    }
  }

  // No rule allows this; the search uses it to ask what the other side threatens. Not when in check.
  void pass() {
    assert(!in_check_);
    board_.pass();
    key_ ^= kZobrist.black_to_move;
  }

  [[nodiscard]] Position after(Move move) const {
    Position next = *this;
    next.play(move);
    return next;
  }

 private:
  explicit Position(const Setup& setup);

  Board board_;
  Key key_;
  int counted_plies_;
  int move_number_;
  PerSide<int> checks_{};  // since the last capture
  bool in_check_;
};

// Another board, with the counters of `position`.
inline Setup setup_of(const Board& board, const Position& position) {
  return {for_every_square([&board](Square square) { return board.at(square); }), board.side_to_move(),
          position.counted_plies(), position.move_number()};
}

}  // namespace chuhe
