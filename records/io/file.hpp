#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"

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

// "-" is the standard input.
Result<std::unique_ptr<ByteSource>> open_input(const std::string& path);

// Empty for a pipe.
std::optional<std::uint64_t> size_of_input(const std::string& path);

// A file of more than `limit` bytes is refused.
Result<std::string> read_whole(ByteSource& source, std::size_t limit);
Result<std::string> read_whole_file(const std::string& path, std::size_t limit);

bool holds_anything(const std::string& path);
// For finding out before long work, and without touching the file.
std::optional<Phrase> why_unwritable(const std::string& path);
// Whatever goes wrong, the file holds all of its old bytes or all of the new.
[[nodiscard]] std::optional<Phrase> replace_file(const std::string& path, std::string_view bytes);

// A file being written. Each write reaches the system whole, or is reported and leaves nothing of itself.
class OutputFile {
 public:
  enum class Mode : std::uint8_t { replace, append };

  static Result<OutputFile> open(const std::string& path, Mode mode);
  [[nodiscard]] std::optional<Phrase> write(std::string_view bytes);
  [[nodiscard]] std::optional<Phrase> cut_to(std::uint64_t size);
  // Waits until what was written would survive a power cut.
  [[nodiscard]] std::optional<Phrase> sync();

 private:
  using Handle = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
  OutputFile(std::string path, Handle handle) : path_(std::move(path)), handle_(std::move(handle)) {}

  std::string path_;
  Handle handle_;
};

// A file that is written beside its place, and takes that place only when it is whole.
class DraftFile {
 public:
  static Result<std::unique_ptr<DraftFile>> open(const std::string& path);
  DraftFile(const DraftFile&) = delete;
  ~DraftFile();

  [[nodiscard]] std::optional<Phrase> write(std::string_view bytes);
  [[nodiscard]] std::optional<Phrase> finish();

 private:
  explicit DraftFile(std::string path) : path_(std::move(path)) {}

  std::string path_;
  std::string target_;  // with links followed
  std::string draft_;   // empty for a device or a pipe, which must not be replaced by a file
  std::optional<OutputFile> file_;
};

}  // namespace chuhe
