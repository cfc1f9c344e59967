#pragma once

// A board that is spread over the lanes of a warp. Every lane calls every function, with the same arguments unless it
// says otherwise.

#include "train/gpu/device.hpp"

namespace chuhe::gpu {

// For ordering and pruning captures.
constexpr int value_of(int type) { return static_cast<int>(0x08'2B'5F'2A'0F'0F'FFULL >> 8 * type & 0xFF) * 10; }

class WarpBoard {
 public:
  static constexpr int kNobody = 0xFF;
  struct Shared {
    std::uint8_t lanes[kPointCount];  // who stands on each point
  };

  GPU_CODE WarpBoard(const Tables& tables, Shared& shared) : tables_(tables), shared_(shared) {}

  GPU_CODE void set_up(const PackedBoard& board) {
    point_ = board.points[lane()];
    side_ = board.side;
    sync_warp();
    for (int point = lane(); point < kPointCount; point += kLanes) shared_.lanes[point] = kNobody;
    sync_warp();
    if (point_ != kCaptured) shared_.lanes[point_] = static_cast<std::uint8_t>(lane());
    // The border counts as occupied, so that every ray meets two pieces.
    line_ = lane() < kFirstFileLane ? 0x1803 : 0x3003;
    for (int other = 0; other < kLanes; ++other) line_ |= bit_of(point_of(other));
    sync_warp();
  }

  GPU_CODE const Tables& tables() const { return tables_; }
  GPU_CODE int side() const { return side_; }
  // This lane's own piece's.
  GPU_CODE int point() const { return point_; }
  // Lanes may ask these three about different things.
  GPU_CODE int point_of(int piece_lane) const { return shuffle(point_, piece_lane); }
  GPU_CODE int lane_on(int point) const { return shared_.lanes[point]; }
  GPU_CODE unsigned line_through(int point, bool is_rank) const { return line_in(line_, point, is_rank); }
  GPU_CODE unsigned living() const { return ballot(point_ != kCaptured); }

  GPU_CODE unsigned key() const {
    unsigned hash = static_cast<unsigned>(piece_in(lane()) << 8 | point_) * 0x9E37'79B1U;
    hash = (hash ^ hash >> 15U) * 0x85EB'CA6BU;
    hash = (hash ^ hash >> 13U) * 0xC2B2'AE35U;
    return static_cast<unsigned>(warp_sum(static_cast<int>(hash ^ hash >> 16U))) + side_ * 0x68E3'1DA5U;
  }

  GPU_CODE void pass() { side_ ^= 1; }
  // Returns the lane of the piece taken, or kNobody.
  GPU_CODE int play(int move) {
    const int victim = lane_on(target_of(move));
    if (lane() == victim) point_ = kCaptured;
    shift(origin_of(move), target_of(move), kNobody);
    return victim;
  }
  GPU_CODE void undo(int move, int victim) {
    shift(target_of(move), origin_of(move), victim);
    if (lane() == victim) point_ = target_of(move);
  }

  // Lanes may ask about different things. A general is taken to slide if the target is the other general.
  template <bool kTargetIsKing>
  GPU_CODE bool attacks(int piece, int from, int target, int vacated = kCaptured) const {
    const bool on_rank = rank_of(from) == rank_of(target);
    const bool on_file = file_of(from) == file_of(target);
    const int here = on_rank ? file_of(from) : rank_of(from);
    const int there = on_rank ? file_of(target) : rank_of(target);
    const unsigned line = line_in(vacated == kCaptured ? line_ : line_ & ~bit_of(vacated), from, on_rank);
    const int screens = count_bits(line & ((1U << std::max(here, there)) - (2U << std::min(here, there))));
    const int type = piece / 2;
    const bool slides = (type == kChariot) | (type == kCannon) | (kTargetIsKing & (type == kKing));
    const bool by_slide = slides & (on_rank != on_file) & (screens == (type == kCannon ? 1 : 0));

    const Tables::Leap leap = tables_.leaps[kPointCount + target - from];
    const bool by_step = ((leap.pieces & tables_.standers[target]) >> piece & 1) & is_unblocked(from, leap.block);
    return (from != kCaptured) & (by_slide | by_step);
  }
  GPU_CODE bool is_unblocked(int from, int block) const { return lane_on(block == 0 ? 0 : from + block) == kNobody; }

  // The lanes of both sides that attack the other's general.
  GPU_CODE unsigned checkers() const {
    return ballot(attacks<true>(piece_in(lane()), point_, point_of(~lane() & kLanesPerSide)));
  }
  // The lanes of both sides that bear on a point.
  GPU_CODE unsigned attackers_of(int target, int vacated = kCaptured) const {
    return ballot(attacks<false>(piece_in(lane()), point_, target, vacated) & (point_ != vacated));
  }

  // What a move gains if the cheapest enemy takes back where that pays, and is then taken in turn.
  GPU_CODE int exchange_value(int move) const {
    const int victim = lane_on(target_of(move));
    const int gain = victim == kNobody ? 0 : value_of(type_in(victim));
    const unsigned attackers = attackers_of(target_of(move), origin_of(move));
    const unsigned enemies = attackers & lanes_of(side_ ^ 1);
    if (enemies == 0) return gain;
    const int cheapest = -warp_max((enemies >> lane() & 1) != 0 ? -value_of(type_in(lane())) : -kMate);
    return gain - std::max(value_of(type_in(lane_on(origin_of(move)))) - (attackers != enemies ? cheapest : 0), 0);
  }

 private:
  // Lanes also keep the occupied points of one line each: first the ranks, then the files.
  static constexpr int kFirstFileLane = 16;

  GPU_CODE static unsigned line_in(unsigned lines, int point, bool is_rank) {
    return shuffle(static_cast<int>(lines), is_rank ? rank_of(point) : kFirstFileLane + file_of(point));
  }
  GPU_CODE static unsigned bit_of(int point) {
    const int across = lane() < kFirstFileLane ? 4 : 0;
    return (point >> across & 15) == lane() % kFirstFileLane ? 1U << (point >> (4 - across) & 15) : 0;
  }

  GPU_CODE void shift(int from, int to, int left_behind) {
    sync_warp();
    if (point_ == from) {
      point_ = to;
      shared_.lanes[from] = static_cast<std::uint8_t>(left_behind);
      shared_.lanes[to] = static_cast<std::uint8_t>(lane());
    }
    line_ = (left_behind == kNobody ? line_ & ~bit_of(from) : line_) | bit_of(to);
    pass();
    sync_warp();
  }

  const Tables& tables_;
  Shared& shared_;
  int point_ = kCaptured;
  unsigned line_ = 0;
  int side_ = 0;
};

}  // namespace chuhe::gpu
