#pragma once

// What the routes `diagram` and `scan` share with the commands that handle whole files of pictures.

#include "api/request.hpp"
#include "pictures/animation.hpp"
#include "pictures/scan/scan.hpp"

namespace chuhe::api {

inline constexpr int kLeastPictureWidth = 100;
inline constexpr int kMostPictureWidth = 4000;
inline constexpr Milliseconds kLeastFrameDelay{20};
inline constexpr Milliseconds kMostFrameDelay{60'000};

// The field `caption`.
std::string caption_of(const Request& request);
// The fields `style`, `pieces`, `bottom` and `numbers`.
BoardLook board_look(const Request& request, BoardStyle usual = BoardStyle::colour);
// Those, `caption`, `width` and `delay`.
AnimationPlan animation_plan(const Request& request);
// A GIF of the main line, or of a problem's solution. Unless the plan has a title, it is the players or the record's.
std::string animation_of(const Record& record, AnimationPlan plan, const Signals& signals);
// For a format that has no fonts to fall back on; empty if the program's own have every character.
std::optional<Phrase> describe_missing(const std::u32string& characters);

Json scan_json(const ScannedBoard& board, std::optional<Side> to_move, Language language);

}  // namespace chuhe::api
