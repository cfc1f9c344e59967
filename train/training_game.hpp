#pragma once

// Games kept for training. Each is framed and checksummed on its own, so files can be joined with cat, and a run that
// is killed spoils only the game that it was writing.
//
//   "CSP" 1     magic and format version
//   u16 u16 u8  length of the FEN, number of plies, Red's half points
//   bytes       the FEN
//   u16 i16     for each ply: the move (from << 8 | to), and the mover's score before it
//   u32         FNV-1a of all the above
//
// Numbers are little-endian.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "eval/score.hpp"
#include "platform/byte_source.hpp"

namespace chuhe {

struct TrainingGame {
  Game game;
  std::vector<Score> scores;  // one for each move, or none in a game between people
  int red_half_points = 1;

  int half_points_of(Side side) const { return side == Side::red ? red_half_points : 2 - red_half_points; }
};

std::string serialise(const TrainingGame& game);
bool starts_like_training_games(std::string_view bytes);

// Calls `visit` for each whole game, and returns how many bytes belonged to none.
Result<std::uint64_t> read_training_games(ByteSource& source, const std::function<void(const TrainingGame&)>& visit);

}  // namespace chuhe
