#pragma once

// Writing files so that no fault leaves one damaged.

#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"
#include "platform/path.hpp"

namespace chuhe {

bool holds_anything(const Path& path);
bool is_device_or_pipe(const Path& path);
// With the folders above it.
[[nodiscard]] std::optional<Phrase> make_folder(const Path& path);
// For finding out before long work, and without touching the file.
std::optional<Phrase> why_unwritable(const Path& path);
// The same for a file that will be replaced from beside it, which needs its folder too.
std::optional<Phrase> why_irreplaceable(const Path& path);
// Whatever goes wrong, the file holds all of its old bytes or all of the new.
[[nodiscard]] std::optional<Phrase> replace_file(const Path& path, std::string_view bytes);

// A file being written. Each write reaches the system whole, or is reported and leaves nothing of itself.
class OutputFile {
 public:
  enum class Mode : std::uint8_t { replace, append };

  static Result<OutputFile> open(const Path& path, Mode mode);
  [[nodiscard]] std::optional<Phrase> write(std::string_view bytes);
  [[nodiscard]] std::optional<Phrase> cut_to(std::uint64_t size);
  // Waits until what was written would survive a power cut.
  [[nodiscard]] std::optional<Phrase> sync();

 private:
  using Handle = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
  OutputFile(Path path, Handle handle) : path_(std::move(path)), handle_(std::move(handle)) {}

  Path path_;
  Handle handle_;
};

// A file that is written beside its place, and takes that place only when it is whole.
class ReplacementFile {
 public:
  static Result<std::unique_ptr<ReplacementFile>> open(const Path& path);
  ReplacementFile(const ReplacementFile&) = delete;
  ~ReplacementFile();

  [[nodiscard]] std::optional<Phrase> write(std::string_view bytes);
  [[nodiscard]] std::optional<Phrase> finish();

 private:
  explicit ReplacementFile(Path path) : path_(std::move(path)) {}
  // Returns the path to write to.
  Path begin_draft();

  Path path_;
  Path target_;        // with links followed
  Path draft_;         // empty for a device or a pipe, which must not be replaced by a file
  int nameless_ = -1;  // the draft's descriptor, if it is yet to get its name
  std::optional<OutputFile> file_;
};

}  // namespace chuhe
