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
  const BatchJob& job;
  bool has_colour;
};

std::string to_table(const BatchItem& item, const BatchStyle& style);

// The columns of the input's tables come after chuhe's own. Tags that have no column share one, `tags`.
struct CsvLayout {
  char separator;
  std::vector<std::string> carried;
  bool is_fixed = false;  // the header is decided

  bool carries(std::string_view name) const;
  void carry_columns_of(const Record& record);
};
std::string csv_header(const CsvLayout& layout);
std::string to_csv(const BatchItem& item, const BatchStyle& style, const CsvLayout& layout);

}  // namespace chuhe
