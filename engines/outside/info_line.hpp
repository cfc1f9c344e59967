#pragma once

#include "engines/dialect.hpp"
#include "engines/protocol/words.hpp"
#include "search/analysis.hpp"

namespace chuhe {

// Adds what another engine's "info" line says about `board` to `analysis`. A line is cut at its first illegal move.
void read_info_line(Words words, const Board& board, RankBase base, BareScores unit, Analysis& analysis);

}  // namespace chuhe
