#pragma once

// The WXF/AXF repetition rules, and the same without their ban on chases. RuleSet says what each function is for.

#include "core/rules/repetition.hpp"

namespace chuhe::asian {

Phrase summary();
Conduct name_move(const Game& game, int first_ply, int ply);
Verdict judge_loop(const Game& game, int first_ply);
// Whether name_move() would call the move a check or a chase, but quicker.
bool checks_or_chases(const Game& game, int ply);

Phrase summary_of_checks_only();
Verdict judge_checks_only(const Game& game, int first_ply);

}  // namespace chuhe::asian
