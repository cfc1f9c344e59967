#pragma once

// What one thread has learnt about moves and positions in general, as opposed to the hash table's particular ones.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "core/tactics/exchange.hpp"
#include "search/dangers.hpp"
#include "search/tuning.hpp"
#include "tables/geometry.hpp"

namespace chuhe {

// Updated with gravity: the nearer it is to its limit, the less a further bonus moves it, so old lessons fade.
class HistoryEntry {
 public:
  static constexpr int kLimit = 8192;

  int value() const { return value_; }
  void update(int bonus) { value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / kLimit); }

 private:
  std::int16_t value_ = 0;
};

// A move as the piece that makes it and the point that it reaches.
inline int piece_to_of(const Board& board, Move move) { return kPlacementIndex[board.at(move.from())][move.to()]; }

// The piece-to indices of the last two moves, the latest first.
using RecentMoves = std::array<int, 2>;
inline constexpr int kNoPieceTo = kPlacementCount;

// What a quiet move's history depends on, besides the move.
struct Circumstances {
  RecentMoves recent{kNoPieceTo, kNoPieceTo};
  Dangers dangers;
};

class MoveHistory {
  // Takes the table, so that it serves reading and writing alike.
  static auto& by_target_of(auto& by_points, const Board& board, Square from, const Circumstances& here) {
    return by_points[board.side_to_move()][here.dangers.is_endangered(from)][from];
  }

 public:
  // The ratings of one piece's quiet moves.
  struct Quiets {
    const std::array<HistoryEntry, 2>* by_target;
    const PerSquare<std::uint16_t>& piece_to;
    const HistoryEntry* as_reply;
    const HistoryEntry* as_follow_up;

    int operator()(Square to, bool is_unsafe) const {
      return by_target[to.index()][is_unsafe].value() + as_reply[piece_to[to]].value() +
             as_follow_up[piece_to[to]].value();
    }
  };

  Quiets quiets_of(const Board& board, Square from, const Circumstances& here) const {
    return {by_target_of(by_points_, board, from, here).values.data(), kPlacementIndex[board.at(from)],
            following_[here.recent[0]].data(), following_[here.recent[1]].data()};
  }
  int quiet(const Board& board, Move move, const Circumstances& here) const {
    return quiets_of(board, move.from(), here)(move.to(), here.dangers.is_unsafe(board, move));
  }
  int capture(const Board& board, Move move) const {
    return captures_[piece_to_of(board, move)][board.at(move.to()).type()].value();
  }

  // Rewards a quiet move without tying it to the moves before it.
  void reward_in_general(const Board& board, Move move, const Circumstances& here, int bonus) {
    auto& from_here = by_target_of(by_points_, board, move.from(), here);
    from_here[move.to()][here.dangers.is_unsafe(board, move)].update(bonus);
  }
  // Rewards a quiet move only as a sequel to them.
  void reward_as_sequel(const Board& board, Move move, RecentMoves recent, int bonus) {
    for (const int earlier : recent) {
      if (earlier != kNoPieceTo) following_[earlier][piece_to_of(board, move)].update(bonus);
    }
  }
  void reward(const Board& board, Move move, const Circumstances& here, int bonus) {
    if (board.is_capture(move)) return captures_[piece_to_of(board, move)][board.at(move.to()).type()].update(bonus);
    reward_in_general(board, move, here, bonus);
    reward_as_sequel(board, move, here.recent, bonus);
  }

 private:
  // [side][the piece is endangered][from][to][it would be unsafe there]
  PerSide<std::array<PerSquare<PerSquare<std::array<HistoryEntry, 2>>>, 2>> by_points_{};
  // A reply and a follow-up never share an entry, because the earlier move is the other side's in one case alone.
  std::array<std::array<HistoryEntry, kPlacementCount>, kPlacementCount + 1> following_{};
  std::array<PerPieceType<HistoryEntry>, kPlacementCount> captures_{};
};

// How far searches have found the evaluation to be off in positions that share some of their pieces with this one,
// or its last two moves.
class CorrectionHistory {
 public:
  using Slots = std::array<std::uint16_t, 4>;

  static Slots slots_of(const Board& board, RecentMoves recent) {
    const Bitboard red = major_pieces(board, Side::red);
    const Bitboard black = major_pieces(board, Side::black);
    return {slot_of(board.occupied() ^ red ^ black), slot_of(red), slot_of(black), slot_of(recent[0], recent[1])};
  }

  int correction(Side to_move, Slots slots) const {
    int sum = 0;
    for (std::size_t part = 0; part < slots.size(); ++part) sum += errors_[part][slots[part]][to_move].value();
    return sum / tuning::kCorrectionUnitsPerCentipawn;
  }

  void learn(Side to_move, Slots slots, int error, int depth) {
    const int bonus = std::clamp(error * depth * tuning::kCorrectionRatePercent / 100, -tuning::kLargestCorrectionBonus,
                                 tuning::kLargestCorrectionBonus);
    for (std::size_t part = 0; part < slots.size(); ++part) errors_[part][slots[part]][to_move].update(bonus);
  }

 private:
  static constexpr unsigned kSlotBits = 12;

  static std::uint16_t slot_of(Key first, Key second) {
    constexpr Key kFirstFactor = scramble(1) | 1U;
    constexpr Key kSecondFactor = scramble(2) | 1U;
    return static_cast<std::uint16_t>((first * kFirstFactor + second * kSecondFactor) >> (64 - kSlotBits));
  }
  static std::uint16_t slot_of(Bitboard pieces) {
    return slot_of(pieces.half(Side::red) >> Bitboard::kPadding, pieces.half(Side::black));
  }

  std::array<std::array<PerSide<HistoryEntry>, 1U << kSlotBits>, Slots{}.size()> errors_{};
};

}  // namespace chuhe
