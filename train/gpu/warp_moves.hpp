#pragma once

#include "train/gpu/warp_board.hpp"

namespace chuhe::gpu {

// Writes the mover's moves, with those that leave the general in check, and returns how many there are.
GPU_CODE int generate_moves(const WarpBoard& board, bool wants_quiets, int* moves) {
  const int us = board.side();
  int count = 0;
  const auto add = [&](bool is_move, int from, int to) {
    const unsigned adders = ballot(is_move);
    if (is_move) moves[count + count_bits(adders & ((1U << lane()) - 1))] = move_of(from, to);
    count += count_bits(adders);
    return adders != 0;
  };
  const auto holds_enemy = [&](int point) { return side_in(board.lane_on(point)) == (us ^ 1); };

  for (int first = 0; first < 2 * kLanes; first += kLanes) {
    const Tables::Step step = board.tables().steps[us][first + lane()];
    const int from = board.point_of(step.lane);
    const bool is_alive = from != kCaptured;
    const int to = is_alive ? from + step.offset : 0;
    const bool can_reach =
        (board.tables().standers[to] >> step.piece & 1) & board.is_unblocked(from, is_alive ? step.block : 0);
    add(can_reach && (holds_enemy(to) || (wants_quiets && board.lane_on(to) == WarpBoard::kNobody)), from, to);
  }

  // Two chariots and two cannons have sixteen rays, and each ray has two lanes.
  constexpr int kFirstChariot = 7;
  const int slider = kFirstChariot + lane() % 4;
  const bool along_rank = (lane() & 4) != 0;
  const bool goes_up = (lane() & 8) != 0;
  const bool is_second_lane = lane() >= kLanesPerSide;
  const int from = board.point_of(kLanesPerSide * us + slider);
  const int stride = from == kCaptured ? 0 : (along_rank ? 1 : 16) * (goes_up ? 1 : -1);
  const unsigned line = board.line_through(from, along_rank);
  const int place = along_rank ? file_of(from) : rank_of(from);
  // The nearest point is the highest bit.
  const unsigned ahead = goes_up ? reversed(line) << 1U << place : line << 1U << (31 - place);
  const int to_first = kLanes - highest_bit(ahead);
  const int to_second = kLanes - highest_bit(ahead & ~0U >> 1U >> (to_first - 1 & 31));
  const int target = from + stride * (type_in(slider) == kChariot ? to_first : to_second);
  add(!is_second_lane & holds_enemy(target), from, target);
  if (wants_quiets) {
    for (int distance = is_second_lane ? 2 : 1;
         add((stride != 0) & (distance < to_first), from, from + stride * distance);) {
      distance += 2;
    }
  }
  sync_warp();
  return count;
}

}  // namespace chuhe::gpu
