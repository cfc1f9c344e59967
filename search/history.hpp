#pragma once

// What one thread has learnt about moves and positions in general, as opposed to the hash table's particular ones.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "core/board.hpp"
#include "search/tuning.hpp"
#include "tables/geometry.hpp"

namespace chuhe {

// A running opinion. The nearer it is to its limit, the less a further bonus moves it, so old lessons fade.
class Opinion {
 public:
  static constexpr int kLimit = 8192;

  int value() const { return value_; }
  void nudge(int bonus) { value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / kLimit); }

 private:
  std::int16_t value_ = 0;
};

// A move as the piece that makes it and the point that it reaches.
inline int arrival_of(const Board& board, Move move) { return kPlacementIndex[board.at(move.from())][move.to()]; }

// The arrivals of the last two moves, the latest first.
using RecentMoves = std::array<int, 2>;
inline constexpr int kNoArrival = kPlacementCount;

class MoveHistory {
 public:
  // The ratings of one piece's quiet moves.
  struct Quiets {
    const Opinion* by_target;
    const PerSquare<std::uint16_t>& arrivals;
    const Opinion* as_reply;
    const Opinion* as_follow_up;

    int operator()(Square to) const {
      return by_target[to.index()].value() + as_reply[arrivals[to]].value() + as_follow_up[arrivals[to]].value();
    }
  };

  Quiets quiets_of(const Board& board, Square from, RecentMoves recent) const {
    return {by_points_[board.side_to_move()][from].values.data(), kPlacementIndex[board.at(from)],
            following_[recent[0]].data(), following_[recent[1]].data()};
  }
  int quiet(const Board& board, Move move, RecentMoves recent) const {
    return quiets_of(board, move.from(), recent)(move.to());
  }
  int capture(const Board& board, Move move) const {
    return captures_[arrival_of(board, move)][board.at(move.to()).type()].value();
  }

  void reward(const Board& board, Move move, RecentMoves recent, int bonus) {
    const int arrival = arrival_of(board, move);
    if (board.is_capture(move)) return captures_[arrival][board.at(move.to()).type()].nudge(bonus);
    by_points_[board.side_to_move()][move.from()][move.to()].nudge(bonus);
    for (const int earlier : recent) {
      if (earlier != kNoArrival) following_[earlier][arrival].nudge(bonus);
    }
  }

 private:
  PerSide<PerSquare<PerSquare<Opinion>>> by_points_{};
  // A reply and a follow-up never share an entry, because the earlier move is the other side's in one case alone.
  std::array<std::array<Opinion, kPlacementCount>, kPlacementCount + 1> following_{};
  std::array<PerPieceType<Opinion>, kPlacementCount> captures_{};
};

// How far searches have found the evaluation to be off in positions that share some of their pieces with this one.
class CorrectionHistory {
 public:
  using Slots = std::array<std::uint16_t, 3>;

  static Slots slots_of(const Board& board) {
    const Bitboard officers =
        board.pieces(PieceType::chariot) | board.pieces(PieceType::horse) | board.pieces(PieceType::cannon);
    return {slot_of(board.occupied() ^ officers), slot_of(officers & board.pieces(Side::red)),
            slot_of(officers & board.pieces(Side::black))};
  }

  int correction(Side to_move, Slots slots) const {
    int sum = 0;
    for (std::size_t part = 0; part < slots.size(); ++part) sum += errors_[part][slots[part]][to_move].value();
    return sum / tuning::kCorrectionUnitsPerCentipawn;
  }

  void learn(Side to_move, Slots slots, int error, int depth) {
    const int bonus = std::clamp(error * depth, -Opinion::kLimit / 4, Opinion::kLimit / 4);
    for (std::size_t part = 0; part < slots.size(); ++part) errors_[part][slots[part]][to_move].nudge(bonus);
  }

 private:
  static constexpr unsigned kSlotBits = 12;

  static std::uint16_t slot_of(Bitboard pieces) {
    constexpr Key kRedFactor = scramble(1) | 1U;
    constexpr Key kBlackFactor = scramble(2) | 1U;
    const Key hash =
        (pieces.half(Side::red) >> Bitboard::kPadding) * kRedFactor + pieces.half(Side::black) * kBlackFactor;
    return static_cast<std::uint16_t>(hash >> (64 - kSlotBits));
  }

  std::array<std::array<PerSide<Opinion>, 1U << kSlotBits>, Slots{}.size()> errors_{};
};

}  // namespace chuhe
