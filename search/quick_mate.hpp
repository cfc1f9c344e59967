#pragma once

// A selective search may take long to see a mate that gives several pieces away. The solver finds one by checks at
// once, and in most positions runs out of checks within a few nodes.

#include <optional>

#include "platform/signals.hpp"
#include "search/analysis.hpp"
#include "search/request.hpp"

namespace chuhe {

// A mate by checks that begins with one of `moves`. It takes at most a quarter of the request's time. Its nodes, which
// are far cheaper than the search's, are not counted among them.
std::optional<Line> find_quick_mate(const SearchRequest& request, std::span<const Move> moves, const Signals& signals);

// A crushing score, a check or a threat of mate may hide a mate with quiet moves. This looks for one that begins as the
// search's best line does, unless the request has a time limit, which the search has used up.
std::optional<Line> find_mate_behind(const SearchRequest& request, const Line& best, const Signals& signals);

// Puts the mate among the lines, instead of the one with its first move or else the last, unless that is as good.
void add_mate(std::vector<Line>& lines, Line mate);

}  // namespace chuhe
