#pragma once

#include <array>
#include <cstdint>

#include "core/board.hpp"
#include "eval/features.hpp"
#include "eval/score.hpp"

namespace chuhe {

// Gives what evaluate() does, faster, by remembering the pawn and king structures that it has seen. Each thread needs
// its own.
class Evaluator {
 public:
  Score operator()(const Board& board);

  // What a structure is worth, and what the rest of the evaluation needs to know about it.
  struct PawnKingEntry {
    PerSide<Bitboard> cheap_attacks;
    Key key = 0;
    Weight balance;
    std::uint8_t phase = 0;
    PerSide<std::uint8_t> scale{};
  };

 private:
  std::array<PawnKingEntry, 2048> pawn_king_table_{};
};

}  // namespace chuhe
