#pragma once

// The last plies of a game and those of the search, to find repetitions and say who loses them.

#include "train/gpu/warp_board.hpp"

namespace chuhe::gpu {

class WarpPath {
 public:
  static constexpr int kGamePlies = kLanes;
  static constexpr int kSearchPlies = 24;

  struct alignas(8) Footprint {
    unsigned key;
    std::uint16_t move;  // that led here
    bool is_check;
  };
  struct Shared {
    Footprint footprints[kGamePlies + kSearchPlies];
  };

  GPU_CODE explicit WarpPath(Shared& shared) : root_(shared.footprints + kGamePlies) {}

  // `ply` counts from the root of the search.
  GPU_CODE const Footprint& at(int ply) const { return root_[ply]; }
  GPU_CODE void set(int ply, const Footprint& footprint) {
    root_[ply] = footprint;
    sync_warp();
  }
  GPU_CODE void advance_root(const Footprint& footprint) {
    const Footprint kept = root_[-lane()];
    sync_warp();
    root_[-lane() - 1] = kept;
    set(0, footprint);
  }

  // 0 if the position is new.
  GPU_CODE int loop_length(int ply, int reversible_plies) const {
    if (reversible_plies < 4) return 0;
    const int back = 4 + 2 * (kLanes - 1 - lane());
    const unsigned same =
        ballot(back <= std::min(reversible_plies, kGamePlies + ply) && at(ply - back).key == at(ply).key);
    return same == 0 ? 0 : 4 + 2 * (kLanes - 1 - highest_bit(same));
  }

  // 1, 0 or -1 for the side to move. It is the Asian rule without pins and its finer points, which self-play can spare.
  GPU_CODE int judge_loop(WarpBoard& board, int ply, int length) const {
    const int us = board.side();
    unsigned always_checks = ~0U;
    for (int back = 0; back < length; ++back) {
      if (!at(ply - back).is_check) always_checks &= ~lanes_of(us ^ 1 ^ back % 2);
    }
    const auto verdict = [us](unsigned offenders) {
      return ((offenders & lanes_of(us ^ 1)) != 0 ? 1 : 0) - ((offenders & lanes_of(us)) != 0 ? 1 : 0);
    };
    return always_checks != 0 ? verdict(always_checks) : -verdict(always_chased(board, ply, length));
  }

 private:
  // The board ends as it began, since the loop is played once more.
  GPU_CODE unsigned always_chased(WarpBoard& board, int ply, int length) const {
    unsigned chased = ~(kKingLanes);
    unsigned before = 0;
    for (int step = ply - length; step <= ply; ++step) {
      const bool is_move = step > ply - length;
      if (is_move) board.play(at(step).move);
      const unsigned threatened = threats(board, chased);
      if (is_move) chased &= ~lanes_of(board.side()) | (at(step).is_check ? 0 : warp_or(threatened & ~before));
      before = threatened;
    }
    return chased;
  }

  // Those of `targets` that this lane's piece threatens.
  GPU_CODE static unsigned threats(const WarpBoard& board, unsigned targets) {
    const auto standing = [](int type) { return 0x0'2'3'2'1'1'0 >> 4 * type & 15; };
    const int type = type_in(lane());
    const bool has_crossed = (rank_of(board.point()) >= kBorder + 5) == (side_in(lane()) == 0);
    unsigned threatened = 0;
    for (targets &= ballot(board.point() != kCaptured && (type != kPawn || has_crossed)); targets != 0;) {
      const int target = highest_bit(targets);
      targets ^= 1U << target;
      const unsigned attackers = board.attackers_of(board.point_of(target));
      const unsigned friends = lanes_of(side_in(target));
      // Two of a kind offer an exchange, unless one is a horse with its leg blocked.
      const bool can_win = (attackers & friends) == 0 && (type != type_in(target) || type == kHorse);
      const bool is_threat = standing(type) > 0 && (standing(type_in(target)) > standing(type) || can_win);
      if (is_threat && ((attackers & ~friends) >> lane() & 1) != 0) threatened |= 1U << target;
    }
    return threatened;
  }

  static constexpr unsigned kKingLanes = 0x0001'0001;

  Footprint* root_;
};

}  // namespace chuhe::gpu
