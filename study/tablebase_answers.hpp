#pragma once

// What the tablebases say, in words and as JSON.

#include "endgames/move_limit.hpp"
#include "study/json.hpp"

namespace chuhe {

// `value` is for `side`.
Phrase describe(TableValue value, Side side, MoveLimitStatus status);
// The position's result and every move's. Null if a table is missing.
Json probe_json(const Tablebases& tablebases, const Position& position, const Rules& rules, Language language);

}  // namespace chuhe
