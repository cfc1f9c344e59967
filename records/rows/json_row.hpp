#pragma once

// Another program's JSON values as rows. Each function gives nothing if the value is not one game or position.

#include "records/rows/columns.hpp"
#include "records/text/json_lines.hpp"

namespace chuhe {

std::optional<Record> record_of_object(const Json& object, int line);
// A list of moves, or of a position and what goes with it.
std::optional<Record> record_of_list(const Json& list, const std::string& title, int line);

// An item with no title takes the key that it stands under.
void name_by_key(Record& record, const std::string& key);

}  // namespace chuhe
