#pragma once

// What the commands that read collections share: their filters and their input.

#include "cli/read_summary.hpp"
#include "cli/shared_flags.hpp"
#include "records/selection.hpp"

namespace chuhe {

// Adds the flags that a GameFilter goes by.
std::vector<Flag> with_filter_flags(std::vector<Flag> flags);
// Adds those, --unique and --encoding.
std::vector<Flag> with_collection_flags(std::vector<Flag> flags);
Filters read_filters(const Arguments& arguments);
// The operands, or stdin if there are none and it is not a terminal.
Collection open_collection(const Arguments& arguments);

}  // namespace chuhe
