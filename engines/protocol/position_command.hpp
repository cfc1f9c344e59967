#pragma once

#include <optional>

#include "core/game.hpp"
#include "core/result.hpp"
#include "engines/dialect.hpp"
#include "engines/protocol/words.hpp"

namespace chuhe {

struct GivenPosition {
  Game game;
  RankBase base;  // the numbering that its moves were read in
};

// "fen ... [moves ...]" or "startpos [moves ...]". Unless the numbering is fixed, a list that is legal only in the
// other one is read in that.
Result<GivenPosition> read_position_command(Words words, RankBase base, bool is_base_fixed);

}  // namespace chuhe
