#pragma once

// What passes between the processor and the GPU. One warp of 32 threads, or lanes, works on one position, and each lane
// stands for one piece: Red's sixteen and then Black's, each in the order K A A B B N N R R C C P P P P P.

#include <algorithm>
#include <cstdint>

#include "eval/network/deep_head.hpp"

namespace chuhe::gpu {

inline constexpr int kLanes = 32;
inline constexpr int kLanesPerSide = 16;

// As in tables/piece.hpp: a piece's number is twice its type plus its side.
enum Type : std::uint8_t { kKing, kAdvisor, kElephant, kHorse, kChariot, kCannon, kPawn };
inline constexpr int kPieceCount = 14;
constexpr int side_in(int lane) { return lane / kLanesPerSide; }
constexpr int type_in(int lane) { return std::min((lane % kLanesPerSide + 1) / 2, +kPawn); }
constexpr int piece_in(int lane) { return 2 * type_in(lane) + side_in(lane); }
constexpr unsigned lanes_of(int side) { return 0xFFFFU << kLanesPerSide * side; }
inline constexpr unsigned kChariotLanes = 0x0180'0180;
inline constexpr unsigned kOfficerLanes = 0x07E0'07E0;
inline constexpr unsigned kAttackerLanes = 0xFFE0'FFE0;

// A point is 16 times its rank plus its file, with a border of two all round, so that no step leaves the arrays.
inline constexpr int kBorder = 2;
inline constexpr int kPointCount = 224;
inline constexpr int kCaptured = 0;
constexpr int rank_of(int point) { return point >> 4; }
constexpr int file_of(int point) { return point & 15; }
constexpr int move_of(int from, int to) { return from << 8 | to; }
constexpr int origin_of(int move) { return move >> 8 & 0xFF; }
constexpr int target_of(int move) { return move & 0xFF; }

// As in eval/score.hpp.
inline constexpr int kMate = 32'000;
inline constexpr int kRuleWin = 30'000;
inline constexpr int kLargestEstimate = 15'000;
constexpr int magnitude(int score) { return score < 0 ? -score : score; }
constexpr bool is_mate(int score) { return magnitude(score) > kRuleWin; }
constexpr bool is_estimate(int score) { return magnitude(score) <= kLargestEstimate; }

// The hidden layer's rows that follow those of the placements.
inline constexpr int kBiasInput = 692;
inline constexpr int kNoInput = 693;
inline constexpr int kOutputs = 4;

struct Tables {
  struct alignas(16) Placement {
    int leans[2];             // [viewer]
    std::uint32_t inputs[2];  // [viewer]; the high half is for a mirrored view
  };
  // A move of a piece that does not slide. Its offsets are from its point, and `block` is 0 if nothing can block it.
  struct alignas(4) Step {
    std::uint8_t lane;
    std::uint8_t piece;
    std::int8_t offset;
    std::int8_t block;
  };
  struct alignas(4) Leap {
    std::uint16_t pieces;  // a bit for each that steps so
    std::int16_t block;
  };

  Placement placements[kPieceCount][kPointCount];
  std::uint16_t standers[kPointCount];  // a bit for each piece that can stand there
  Step steps[2][2 * kLanes];            // [side]
  Leap leaps[2 * kPointCount];          // [offset + kPointCount]
  std::uint8_t logarithms[256];         // in 32nds
};

// What one lane fetches with one instruction.
struct alignas(16) Words {
  std::uint32_t at[4];
};

// A deep network with mirrored inputs and no buckets, in the order in which a warp reads it.
struct PackedNetwork {
  static constexpr int kWidth = 512;
  static constexpr int kChunks = kWidth / (8 * kLanes);
  static constexpr int kProductWords = kWidth / 2 / sizeof(Words);  // of one view

  struct Head {
    Words second_weights[kProductWords][kLanes];  // a lane has one unit's weights for one view
    Words third_weights[4][kLanes];
    int second_biases[kLanes];
    int third_biases[kLanes];
    int output_weights[2][kLanes];
    int output_bias;
  };

  Words rows[kNoInput + 1][kChunks][kLanes];  // a word is a unit's weight plus 65,536 times that of its pair
  Head heads[kOutputs];
  int score_unit;
};

struct PackedBoard {
  std::uint8_t points[kLanes];
  std::uint8_t side;
};

struct Sample {
  PackedBoard board;
  std::uint8_t output;
  std::uint16_t target;  // the mover's expected points, in 65,535ths
};

struct GameStart {
  PackedBoard board;
  bool is_played_out;  // not given up when it seems decided
};

struct PlayedGame {
  static constexpr int kMaxPlies = 320;
  struct Ply {
    std::uint16_t move;
    std::int16_t score;  // the mover's
  };

  GameStart start;
  bool is_under_way;
  std::uint8_t red_half_points;
  int length;
  Ply plies[kMaxPlies];
};

}  // namespace chuhe::gpu
