#include "platform/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "platform/folders.hpp"
#include "platform/system_error.hpp"

namespace chuhe {
namespace {

Phrase cannot_write(const Path& path) {
  return phrase("cannot write {}: {}", "无法写入 {}：{}", path, describe_system_error(last_system_error()));
}

std::optional<Phrase> why_folder_is_closed(const Path& path) {
  if (access(with_links_followed(path).parent_path().c_str(), W_OK) == 0) return std::nullopt;
  return cannot_write(path);
}

Path name_of_descriptor(int descriptor) { return fmt::format("/proc/self/fd/{}", descriptor); }

}  // namespace

bool is_device_or_pipe(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_other(std::filesystem::status(path, ignored));
}

std::optional<Phrase> why_unwritable(const Path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    errno = EISDIR;
    return cannot_write(path);
  }
  if (!std::filesystem::exists(path, ignored)) return why_folder_is_closed(path);
  return access(path.c_str(), W_OK) == 0 ? std::nullopt : std::optional(cannot_write(path));
}

std::optional<Phrase> why_irreplaceable(const Path& path) {
  if (auto fault = why_unwritable(path)) return fault;
  return is_device_or_pipe(path) ? std::nullopt : why_folder_is_closed(path);
}

Result<OutputFile> OutputFile::open(const Path& path, Mode mode) {
  Handle handle(std::fopen(path.c_str(), mode == Mode::append ? "abe" : "wbe"), std::fclose);
  if (!handle) return cannot_write(path);
  std::setvbuf(handle.get(), nullptr, _IONBF, 0);
  return OutputFile(path, std::move(handle));
}

std::optional<Phrase> OutputFile::write(std::string_view bytes) {
  const std::size_t written = std::fwrite(bytes.data(), 1, bytes.size(), handle_.get());
  if (written == bytes.size()) return std::nullopt;
  const int cause = errno;
  if (const off_t end = lseek(fileno(handle_.get()), 0, SEEK_CUR); written > 0 && end > 0) {
    std::ignore = cut_to(end - written);
  }
  errno = cause;
  return cannot_write(path_);
}

std::optional<Phrase> OutputFile::cut_to(std::uint64_t size) {
  if (ftruncate(fileno(handle_.get()), static_cast<off_t>(size)) != 0) return cannot_write(path_);
  return std::nullopt;
}

std::optional<Phrase> OutputFile::sync() {
  if (fdatasync(fileno(handle_.get())) != 0 && errno != EINVAL) return cannot_write(path_);
  return std::nullopt;
}

Result<std::unique_ptr<ReplacementFile>> ReplacementFile::open(const Path& path) {
  std::unique_ptr<ReplacementFile> self(new ReplacementFile(path));
  auto file = OutputFile::open(is_device_or_pipe(path) ? path : self->begin_draft(), OutputFile::Mode::replace);
  if (!file) return cannot_write(path);
  self->file_ = std::move(*file);
  return self;
}

// Where the file system allows, the draft has no name until it is whole, so that not even a kill leaves it behind.
Path ReplacementFile::begin_draft() {
  target_ = with_links_followed(path_);
  draft_ = fmt::format("{}.{}.part", target_, getpid());
  nameless_ = ::open(target_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  if (nameless_ >= 0 && access(name_of_descriptor(nameless_).c_str(), W_OK) != 0) close(std::exchange(nameless_, -1));
  return nameless_ >= 0 ? name_of_descriptor(nameless_) : draft_;
}

ReplacementFile::~ReplacementFile() {
  if (nameless_ >= 0) close(nameless_);
  if (!draft_.empty()) std::remove(draft_.c_str());
}

std::optional<Phrase> ReplacementFile::write(std::string_view bytes) {
  return file_->write(bytes) ? std::optional(cannot_write(path_)) : std::nullopt;
}

std::optional<Phrase> ReplacementFile::finish() {
  if (draft_.empty()) return std::nullopt;
  if (file_->sync()) return cannot_write(path_);
  if (nameless_ >= 0) {
    std::remove(draft_.c_str());
    if (linkat(AT_FDCWD, name_of_descriptor(nameless_).c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
      return cannot_write(path_);
    }
  }
  if (struct stat old{}; stat(target_.c_str(), &old) == 0) chmod(draft_.c_str(), old.st_mode & 0777);
  if (std::rename(draft_.c_str(), target_.c_str()) != 0) return cannot_write(path_);
  draft_.clear();
  return std::nullopt;
}

}  // namespace chuhe
