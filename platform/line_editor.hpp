#pragma once

#include <optional>
#include <string>

namespace chuhe {

// A line from stdin; on a terminal, after a prompt and with editing and history. Empty at the end of the input.
std::optional<std::string> read_typed_line(const std::string& prompt);

}  // namespace chuhe
