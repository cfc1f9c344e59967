#pragma once

// The formats that only a batch writes.

#include <string>

#include "cli/output/console.hpp"
#include "core/notation/write_move.hpp"
#include "study/batch.hpp"

namespace chuhe {

struct BatchStyle {
  const Console& console;
  Notation notation;
  Rules rules;
  bool has_colour;
};

std::string to_table(const BatchItem& item, const BatchStyle& style);

// The columns of a table of positions come after chuhe's own. Those that the first record lacks share one, `tags`.
std::vector<std::string> carried_columns(const Record& first);
std::string csv_header(std::span<const std::string> carried);
std::string to_csv(const BatchItem& item, const BatchStyle& style, std::span<const std::string> carried);

}  // namespace chuhe
