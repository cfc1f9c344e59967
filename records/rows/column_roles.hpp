#pragma once

#include <span>
#include <vector>

#include "records/rows/cells.hpp"
#include "records/text/field_names.hpp"

namespace chuhe {

struct ColumnRoles {
  Cells names;  // with no header, those that the content suggests, or else empty ones
  std::vector<Role> roles;
};

// A column goes by its name if the sample bears that out. A position or moves that no name gives away are found by
// their content. `header` is empty for a table that has none.
ColumnRoles roles_of_columns(Cells header, std::span<const Cells> sample);

}  // namespace chuhe
