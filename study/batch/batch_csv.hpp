#pragma once

#include <string>

#include "core/notation/write_move.hpp"
#include "study/batch/batch.hpp"

namespace chuhe {

// The columns of the input's tables come after chuhe's own. Tags that have no column share one, `tags`.
struct CsvLayout {
  char separator;
  Notation notation;
  Language language;
  std::vector<std::string> carried;
  bool is_fixed = false;  // the header is decided

  bool carries(std::string_view name) const;
  void carry_columns_of(const Record& record);
  // Those of all the input's tables, since the header is written first. A file is read only if it starts as one.
  void carry_columns_of_files(std::span<const std::string> files, const std::string& encoding);
};
std::string csv_header(const CsvLayout& layout);
std::string to_csv(const BatchItem& item, const BatchJob& job, const CsvLayout& layout);

}  // namespace chuhe
