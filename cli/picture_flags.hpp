#pragma once

// What the commands that draw boards share.

#include "api/pictures.hpp"
#include "cli/collection_flags.hpp"

namespace chuhe {

// Adds the flags that say how a board looks.
std::vector<Flag> with_look_flags(std::vector<Flag> flags);
// Those, and the others of `diagram` that are given, as that route's fields.
Json read_picture_fields(const Arguments& arguments, const Console& console, int most_width = api::kMostPictureWidth);
AnimationPlan read_animation_plan(const Arguments& arguments, const Console& console);

// For flags that would do nothing, as they are only for some other kind of output.
void refuse_flags(const Arguments& arguments, std::initializer_list<std::string_view> flags, const Phrase& their_use);
void refuse_picture_on_terminal(const Arguments& arguments, const Console& console);

}  // namespace chuhe
