#pragma once

// A node's moves in the order in which they are tried.

#include "train/gpu/warp_moves.hpp"

namespace chuhe::gpu {

// By the mover's lane and the point reached.
struct History {
  static constexpr int kLargest = 8192;
  std::int16_t values[kLanes][kPointCount];
};

// A move in its low half, then two flags, and above them its place in the order: the largest entry comes first.
class Entry {
 public:
  static constexpr int kHashed = 8000;
  static constexpr int kCapture = 6000;
  static constexpr int kKiller = 5000;
  static constexpr int kBadCapture = -5000;
  static constexpr int kTaken = -8191;
  static constexpr int kIgnored = -8192;

  GPU_CODE explicit Entry(int bits) : bits_(bits) {}
  GPU_CODE Entry(int order, int move, bool checks = false, bool may_lose = false)
      : bits_(order * (1 << 18) | (checks ? 1 << 17 : 0) | (may_lose ? 1 << 16 : 0) | move) {}

  GPU_CODE int bits() const { return bits_; }
  GPU_CODE int move() const { return bits_ & 0xFFFF; }
  GPU_CODE int order() const { return bits_ >> 18; }
  GPU_CODE bool checks() const { return (bits_ & 1 << 17) != 0; }    // by the piece that moves
  GPU_CODE bool may_lose() const { return (bits_ & 1 << 16) != 0; }  // a capture of a cheaper piece, not yet examined
  GPU_CODE explicit operator bool() const { return order() > kTaken; }

 private:
  int bits_;
};

struct MoveHints {
  int hashed;
  int killer;
  unsigned checkers;
};

inline constexpr int kMaxEntries = 160;  // with room for the captures that are put back

GPU_CODE int list_moves(const WarpBoard& board, const History& history, const MoveHints& hints, bool wants_quiets,
                        int* entries) {
  constexpr int kCheckBonus = 800;
  const int count = generate_moves(board, wants_quiets, entries);
  const int their_king = board.point_of(kLanesPerSide * (board.side() ^ 1));
  for (int index = lane(); index - lane() < count; index += kLanes) {
    const int move = entries[std::min(index, count - 1)] & 0xFFFF;
    const int mover = board.lane_on(origin_of(move));
    const int victim = board.lane_on(target_of(move));
    const bool checks = board.attacks<false>(piece_in(mover), target_of(move), their_king);
    int order = Entry::kKiller;
    bool may_lose = false;
    if (victim != WarpBoard::kNobody) {
      order = Entry::kCapture + value_of(type_in(victim)) - value_of(type_in(mover)) / 64;
      may_lose = type_in(mover) != kKing && value_of(type_in(mover)) > value_of(type_in(victim)) + 10;
    } else if (move != hints.killer) {
      order = history.values[mover][target_of(move)] / 2 + (checks ? kCheckBonus : 0);
    }
    if (move == hints.hashed) {
      order = Entry::kHashed;
      may_lose = false;
    }
    if (hints.checkers != 0) {
      // An answer to a check starts or ends in the rectangle that the general and the checker span.
      const int king = board.point_of(kLanesPerSide * board.side());
      const int checker = board.point_of(highest_bit(hints.checkers));
      const auto is_between = [&](int point) {
        return (file_of(point) - file_of(king)) * (file_of(point) - file_of(checker)) <= 0 &&
               (rank_of(point) - rank_of(king)) * (rank_of(point) - rank_of(checker)) <= 0;
      };
      if (!is_between(origin_of(move)) && !is_between(target_of(move))) order = Entry::kIgnored;
    }
    if (index < count) entries[index] = Entry(order, move, checks, may_lose).bits();
  }
  sync_warp();
  return count;
}

// False if none is left.
GPU_CODE Entry take_best(int* entries, int count, bool only_checks) {
  int own_best = Entry(Entry::kIgnored, 0).bits();
  int own_index = 0;
  for (int index = lane(); index < count; index += kLanes) {
    const Entry entry(entries[index]);
    if (entry.bits() > own_best && (entry.checks() || !only_checks)) {
      own_best = entry.bits();
      own_index = index;
    }
  }
  const Entry best(warp_max(own_best));
  if (best && own_best == best.bits()) entries[own_index] = Entry(Entry::kTaken, best.move()).bits();
  return best;
}

// Rewards a quiet move that gave a cut-off, and blames the quiet moves that were taken before it.
GPU_CODE void learn_from_cutoff(const WarpBoard& board, History& history, const int* entries, int count, int best_move,
                                int bonus) {
  for (int index = lane(); index < count; index += kLanes) {
    const Entry entry(entries[index]);
    const int move = entry.move();
    if (entry.order() != Entry::kTaken || board.lane_on(target_of(move)) != WarpBoard::kNobody) continue;
    std::int16_t& value = history.values[board.lane_on(origin_of(move))][target_of(move)];
    value = static_cast<std::int16_t>(value + (move == best_move ? bonus : -bonus) - value * bonus / History::kLargest);
  }
  sync_warp();
}

}  // namespace chuhe::gpu
