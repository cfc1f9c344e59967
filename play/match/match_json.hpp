#pragma once

#include "play/match/match.hpp"
#include "records/text/json_lines.hpp"

namespace chuhe {

Json match_json(const Match& match, const MatchResult& result);

}  // namespace chuhe
