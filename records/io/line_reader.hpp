#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "records/io/text_source.hpp"

namespace chuhe {

// The lines of a text file in UTF-8, whatever its encoding and line ends, without holding the file.
class LineReader {
 public:
  static constexpr std::size_t kLongestLine = 1 << 24;

  explicit LineReader(Utf8Source source) : source_(std::move(source.text)) {}
  explicit LineReader(std::unique_ptr<ByteSource> bytes) : LineReader(decoded_source(std::move(bytes))) {}

  // The line `ahead` lines after the current one, or null if the text ends first.
  const std::string* peek(std::size_t ahead = 0);
  void advance();

  int line_number() const { return line_number_; }
  // The size in UTF-8 of the lines before the current one.
  std::uint64_t bytes_passed() const { return text_passed_; }
  // Of the text that has been taken from the source, how much lies before the current line.
  double share_passed() const;
  // Why the text ended early, if it did.
  const std::optional<Phrase>& fault() const { return fault_; }

 private:
  void read_more();
  void split(std::string_view text);

  std::unique_ptr<ByteSource> source_;
  std::deque<std::string> lines_;
  std::string partial_line_;
  bool follows_carriage_return_ = false;
  bool has_ended_ = false;
  int line_number_ = 1;
  std::uint64_t text_read_ = 0;
  std::uint64_t text_passed_ = 0;
  std::optional<Phrase> fault_;
};

}  // namespace chuhe
