#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/output/console.hpp"
#include "records/text/json_lines.hpp"

namespace chuhe {

// Gives `take` each item of a file of batch's JSON; it returns why an item is of no use. Returns how many lines were
// unusable; each has been complained of.
int read_saved_items(const std::string& path, Console& console,
                     const std::function<std::optional<Phrase>(const Json&)>& take);

}  // namespace chuhe
