#pragma once

// A batch as a person reads it.

#include <string>

#include "cli/output/console.hpp"
#include "core/notation/write_move.hpp"
#include "study/batch/batch.hpp"

namespace chuhe {

struct BatchStyle {
  const Console& console;
  Notation notation;
  const BatchJob& job;
  bool has_colour;
};

std::string to_table(const BatchItem& item, const BatchStyle& style);

}  // namespace chuhe
