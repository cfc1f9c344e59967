#pragma once

// A record as one JSON object. Moves are ICCS.

#include <nlohmann/json.hpp>
#include <span>
#include <string>

#include "records/record.hpp"

namespace chuhe {

using Json = nlohmann::ordered_json;

// Written into every item, since a JSON Lines or CSV file may be cut up or joined.
inline constexpr int kItemFormatVersion = 1;

// One line, with its line end. Bytes of a file name that are not UTF-8 become U+FFFD.
std::string to_line(const Json& json);
// Fails if the line is not an object, or is of a later version.
Result<Json> parse_item(std::string_view line);

Json moves_json(std::span<const Move> moves);
Json record_json(const Record& record, Language language);
// Keeps none of the item's own source, index and warnings.
Record record_of_json(const Json& item, int line);

}  // namespace chuhe
