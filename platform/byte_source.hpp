#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"
#include "platform/path.hpp"

namespace chuhe {

// Bytes from somewhere, a piece at a time.
class ByteSource {
 public:
  virtual ~ByteSource() = default;
  // Whatever is ready; empty at the end.
  virtual Result<std::string> read() = 0;
};

// Lets the start of a source be looked at before it is read.
class PeekableSource final : public ByteSource {
 public:
  explicit PeekableSource(std::unique_ptr<ByteSource> source) : source_(std::move(source)) {}

  // At least `size` bytes, unless the source ends first.
  std::string_view peek(std::size_t size);
  Result<std::string> read() override;

 private:
  std::unique_ptr<ByteSource> source_;
  std::string peeked_;
  std::optional<Result<std::string>> end_;  // or the fault, if peeking has met it
};

std::unique_ptr<ByteSource> memory_source(std::string bytes);
// Adds to `count` the bytes that are read from `source`.
std::unique_ptr<ByteSource> counted_source(std::unique_ptr<ByteSource> source, std::shared_ptr<std::uint64_t> count);

// The error of these two is only the cause.
Result<std::unique_ptr<ByteSource>> open_file(const Path& path);
Result<std::unique_ptr<ByteSource>> open_standard_input();
// "-" is the standard input. The error names the file.
Result<std::unique_ptr<ByteSource>> open_input(const Path& path);

// Empty for a pipe.
std::optional<std::uint64_t> size_of_input(const Path& path);

// A file of more than `limit` bytes is refused.
Result<std::string> read_whole(ByteSource& source, std::size_t limit);
Result<std::string> read_whole_file(const Path& path, std::size_t limit);

}  // namespace chuhe
