#pragma once

#include "core/board.hpp"
#include "core/move.hpp"
#include "core/text/phrase.hpp"

namespace chuhe {

// The rule that an illegal move breaks: "the horse's leg is blocked on b1".
Phrase why_illegal(const Board& board, Move move);

}  // namespace chuhe
