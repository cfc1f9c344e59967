#pragma once

#include "records/draft.hpp"

namespace chuhe {

// Plays the moves, and keeps every one that is legal. Where the text leaves a choice open (the rank numbering, who
// starts from a set-up position, which of two pieces on a file), the reading that gets furthest is taken, with a
// warning.
Record replay(Draft draft);

}  // namespace chuhe
