#pragma once

// JSON and JSON Lines of any program: its games and positions may be listed, or nested in other values.

#include "records/io/text_source.hpp"
#include "records/record.hpp"

namespace chuhe {

inline constexpr std::size_t kBytesToRecogniseJson = 1000;
// Where the JSON starts, after any title; empty if the text is not JSON.
std::optional<std::size_t> start_of_json(std::string_view text);

RecordSource read_json(Utf8Source text, std::size_t start);

}  // namespace chuhe
