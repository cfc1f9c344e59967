#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "records/io/byte_source.hpp"
#include "records/io/encoding.hpp"

namespace chuhe {

// The lines of a text file in UTF-8, whatever its encoding and line ends, without holding the file.
class LineReader {
 public:
  static constexpr std::size_t kLongestLine = 1 << 24;

  explicit LineReader(std::unique_ptr<ByteSource> source, std::optional<Encoding> encoding = std::nullopt);

  // The line `ahead` lines after the current one, or null if the text ends first.
  const std::string* peek(std::size_t ahead = 0);
  void advance();

  int line_number() const { return line_number_; }
  // About how much of the source the lines before the current one took up.
  std::uint64_t bytes_passed() const;
  // Why the text ended early, if it did.
  const std::optional<Phrase>& fault() const { return fault_; }

 private:
  void read_more();
  std::string read_at_least(std::size_t size);
  void split(std::string_view text);

  std::unique_ptr<ByteSource> source_;
  std::optional<Decoder> decoder_;  // none while all has been ASCII
  std::deque<std::string> lines_;
  std::string partial_line_;
  bool follows_carriage_return_ = false;
  bool has_ended_ = false;
  int line_number_ = 1;
  std::uint64_t bytes_read_ = 0;
  std::uint64_t text_read_ = 0;
  std::uint64_t text_passed_ = 0;
  std::optional<Phrase> fault_;
};

}  // namespace chuhe
