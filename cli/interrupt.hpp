#pragma once

#include "search/signals.hpp"

namespace chuhe {

// From now on the first Ctrl-C sets `stop`, so that the command can end tidily. A second one ends the process.
const Signals& catch_interrupt();

}  // namespace chuhe
