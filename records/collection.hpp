#pragma once

#include <optional>
#include <string>
#include <vector>

#include "records/record_reader.hpp"

namespace chuhe {

// The records of several files, one file open at a time.
class Collection {
 public:
  // Fails at once if a path cannot be opened, rather than hours into the work.
  static Result<Collection> open(std::vector<std::string> paths, std::optional<Encoding> encoding = std::nullopt);

  std::optional<Record> next();
  // The share read so far; 0 if a pipe hides the total.
  double progress() const;

 private:
  Collection() = default;

  std::vector<std::string> paths_;
  std::optional<Encoding> encoding_;
  std::size_t next_path_ = 0;
  std::unique_ptr<RecordReader> reader_;
  std::uint64_t bytes_of_earlier_files_ = 0;
  std::optional<std::uint64_t> total_bytes_;
};

}  // namespace chuhe
