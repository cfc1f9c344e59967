#pragma once

#include <optional>

#include "core/game.hpp"
#include "core/rules/rule_sets.hpp"
#include "search/analysis.hpp"

namespace chuhe {

// Who must lose by which rule, if the line's score is a win by rule, or one that the search only presumes.
std::optional<Phrase> describe_rule_win(const Game& game, const Line& line, const Rules& rules);

}  // namespace chuhe
