#pragma once

// How a batch's items are written. Each format is in a file of its own.

#include <string>

#include "cli/output/console.hpp"
#include "core/notation/write_move.hpp"
#include "study/batch.hpp"

namespace chuhe {

// Written into every item, since a JSON Lines or CSV file may be cut up or joined.
inline constexpr int kBatchFormatVersion = 1;

struct BatchStyle {
  const Console& console;
  Notation notation;
  Rules rules;
  bool has_colour;
};

std::string to_table(const BatchItem& item, const BatchStyle& style);
std::string to_jsonl(const BatchItem& item, const BatchStyle& style);
std::string to_csv(const BatchItem& item, const BatchStyle& style);
std::string csv_header();

}  // namespace chuhe
