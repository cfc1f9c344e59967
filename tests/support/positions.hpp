#pragma once

#include <gmock/gmock.h>

#include <cstdint>
#include <string>
#include <vector>

#include "core/fen.hpp"
#include "core/game.hpp"
#include "core/notation/write_move.hpp"

namespace chuhe {

using namespace ::testing;  // NOLINT(google-build-using-namespace): every test wants the matchers

inline const std::string kStartFen = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

// These throw if the text is wrong, which fails the test.
Game game_of(const std::string& text);
Position position_of(const std::string& text);
Board board_of(const std::string& text);
Move move_of(const std::string& iccs);

template <class Moves>
std::vector<std::string> names_of(const Moves& moves) {
  std::vector<std::string> names;
  for (const Move move : moves) names.push_back(to_iccs(move));
  return names;
}

// Half from random play, and half with pieces scattered at random, which gives far more pins, screens and checks.
std::vector<Position> random_positions(std::uint64_t seed, int count);

}  // namespace chuhe
