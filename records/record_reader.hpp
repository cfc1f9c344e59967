#pragma once

#include <memory>
#include <optional>
#include <string>

#include "records/line_reader.hpp"
#include "records/pgn_reader.hpp"
#include "records/record.hpp"

namespace chuhe {

// The games or positions of one source, in order. What kind of file it is, is told from its content. An item that
// cannot be read is a record with an error, and reading goes on after it.
class RecordReader {
 public:
  RecordReader(std::string name, std::unique_ptr<ByteSource> source, std::optional<Encoding> encoding = std::nullopt);
  RecordReader(const RecordReader&) = delete;
  RecordReader& operator=(const RecordReader&) = delete;

  std::optional<Record> next();
  std::uint64_t bytes_passed() const { return lines_.bytes_passed(); }

 private:
  void recognise();
  void pass_over_title(std::size_t lines);
  std::optional<Record> next_position();
  std::optional<Record> closing_fault();

  std::string name_;
  LineReader lines_;
  std::optional<PgnReader> games_;
  std::vector<Problem> title_warnings_;
  int count_ = 0;
  bool is_recognised_ = false;
  bool has_ended_ = false;
};

}  // namespace chuhe
