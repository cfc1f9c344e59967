#pragma once

// The JSON that more than one command prints. Moves are ICCS and scores are from Red's side.

#include <nlohmann/json.hpp>
#include <span>
#include <string>

#include "core/game.hpp"
#include "core/rules/verdict.hpp"
#include "search/analysis.hpp"

namespace chuhe {

using Json = nlohmann::ordered_json;

// One line, with its line end. Bytes of a file name that are not UTF-8 become U+FFFD.
std::string to_line(const Json& json);

Json score_json(Score score);
Json moves_json(std::span<const Move> moves);
// `result`, `rule` and `reason`.
Json verdict_json(const std::optional<Verdict>& verdict, Language language);
// All but the time taken, which would keep equal runs from giving equal bytes.
Json analysis_json(const Game& game, const Rules& rules, const Analysis& analysis, Language language);

}  // namespace chuhe
