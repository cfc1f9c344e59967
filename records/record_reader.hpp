#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "records/io/line_reader.hpp"
#include "records/record.hpp"

namespace chuhe {

// The games or positions of one file, in order. What kind of file it is, is told from its content. An item that cannot
// be read is a record with an error, and reading goes on after it. Every file gives at least one record.
class RecordReader {
 public:
  RecordReader(std::string name, std::unique_ptr<ByteSource> source, const std::string& encoding = {});
  // For a file that cannot be opened.
  RecordReader(std::string name, Phrase fault);
  // For one that has been read elsewhere.
  RecordReader(std::string name, Record only);
  RecordReader(const RecordReader&) = delete;
  RecordReader& operator=(const RecordReader&) = delete;

  std::optional<Record> next();
  const std::string& name() const { return name_; }
  // Of the bytes that have been taken from the source.
  double share_passed() const { return lines_ ? lines_->share_passed() : 1; }
  std::optional<Phrase> encoding_doubt() const { return decoder_->doubt(); }

 private:
  void read_to_first_usable();
  std::optional<Record> closing_fault();

  std::string name_;
  std::shared_ptr<TextDecoder> decoder_ = std::make_shared<TextDecoder>();
  std::optional<LineReader> lines_;
  RecordSource records_;
  std::deque<Record> waiting_;
  std::optional<Phrase> fault_;
  int count_ = 0;
  bool has_ended_ = false;
};

}  // namespace chuhe
