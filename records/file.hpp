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

// "-" is the standard input.
Result<std::unique_ptr<ByteSource>> open_input(const std::string& path);

// Empty for a pipe.
std::optional<std::uint64_t> size_of_input(const std::string& path);

// A file being written. Each write reaches the system whole, or is reported.
class OutputFile {
 public:
  enum class Mode : std::uint8_t { keep_existing, replace, append };

  // With keep_existing, a file that holds anything is refused.
  static Result<OutputFile> open(const std::string& path, Mode mode);
  [[nodiscard]] std::optional<Phrase> write(std::string_view bytes);

 private:
  using Handle = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
  OutputFile(std::string path, Handle handle) : path_(std::move(path)), handle_(std::move(handle)) {}

  std::string path_;
  Handle handle_;
};

}  // namespace chuhe
