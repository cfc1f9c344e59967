#pragma once

// What the tablebases say, in words.

#include "endgames/move_limit.hpp"

namespace chuhe {

Phrase name_of(const Endgame& endgame);
// `value` is for `side`.
Phrase describe(TableValue value, Side side, MoveLimitStatus status);

}  // namespace chuhe
