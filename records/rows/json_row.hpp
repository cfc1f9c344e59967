#pragma once

// Another program's JSON values as rows. Each function gives nothing if the value is not one game or position.

#include "records/rows/columns.hpp"
#include "records/text/json_lines.hpp"

namespace chuhe {

// The value of a field of that name, as a table would hold it.
std::string cell_of_field(const std::string& name, const Json& value);

std::optional<Record> record_of_object(const Json& object, int line);
// A list of moves, or of a position and what goes with it.
// If it has players by a guess, `guess` says so.
std::optional<Record> record_of_list(const Json& list, const std::string& title, int line,
                                     std::optional<Phrase>& guess);

// An item with no title takes the key that it stands under.
void name_by_key(Record& record, const std::string& key);

}  // namespace chuhe
