#pragma once

#include <optional>

#include "core/board.hpp"
#include "core/text/phrase.hpp"

namespace chuhe {

// The first rule that the board breaks, if any. Whether a game could lead to it is not asked: composed problems
// need not arise from one.
std::optional<Phrase> why_impossible(const Board& board);

}  // namespace chuhe
