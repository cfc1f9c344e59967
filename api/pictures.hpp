#pragma once

// What the routes `diagram` and `scan` share with the commands that handle whole files of pictures.

#include "api/request.hpp"
#include "pictures/animation.hpp"
#include "pictures/scan/scan.hpp"

namespace chuhe::api {

// The fields `style`, `pieces`, `bottom` and `numbers`.
BoardLook board_look(const Request& request, BoardStyle usual = BoardStyle::colour);
// Those, `caption`, `width` and `delay`.
AnimationPlan animation_plan(const Request& request);
// For a format that has no fonts to fall back on; empty if the program's own have every character.
std::optional<Phrase> describe_missing(const std::u32string& characters);

Json scan_json(const ScannedBoard& board, std::optional<Side> to_move, Language language);

}  // namespace chuhe::api
