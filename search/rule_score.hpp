#pragma once

// How the rules that end a game become scores inside the search, and what of that may be told to the user.

#include <optional>
#include <unordered_map>

#include "core/game.hpp"
#include "core/rules/rule_sets.hpp"
#include "search/analysis.hpp"

namespace chuhe {

// Full verdicts, by a key of the loop's positions, for a rule set that is too slow to judge a loop at every visit.
using JudgedLoops = std::unordered_map<Key, Verdict>;

// What the rules make the path's last position worth to the side to move, counted from the root; empty if play goes on.
//
// The rules wait for a third occurrence, but a loop of the search's own making is scored at the second. If that loop is
// an offence, the win is in general only presumed: the offender might play another kind of loop next time, and the two
// together would draw. It is a win by rule where no such mixture is possible.
//
// Such a slow rule set judges in full only near the root. Further on it estimates, and so proves only perpetual check.
std::optional<Score> score_by_rule(const Game& path, const Rules& rules, int root_ply, JudgedLoops& judged);

// The first ply from which a draw by the path's last loop rests on earlier moves; the path's end if there is none.
//
// It does so where the loop began before the root, or where one side has nothing but checks or chases left in it: after
// other moves, those could complete an offence. Doubting every loop would cost too many hash cutoffs.
int first_ply_resting_on_path(const Game& path, int root_ply);

// A presumed win becomes the largest estimate, and a win by rule gets the whole line, up to the third occurrence.
Line as_announced(Line line, const Game& game, const Rules& rules);

}  // namespace chuhe
