#include "records/io/file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

#include "core/text/system_error.hpp"

namespace chuhe {
namespace {

class DescriptorSource final : public ByteSource {
 public:
  explicit DescriptorSource(int descriptor) : descriptor_(descriptor) {}
  ~DescriptorSource() override { close(descriptor_); }

  Result<std::string> read() override {
    std::string bytes(1 << 16, '\0');
    const ssize_t count = ::read(descriptor_, bytes.data(), bytes.size());
    if (count < 0) return phrase("reading failed: {}", "读取失败：{}", describe_system_error(errno));
    bytes.resize(count);
    return bytes;
  }

 private:
  int descriptor_;
};

class MemorySource final : public ByteSource {
 public:
  explicit MemorySource(std::string bytes) : bytes_(std::move(bytes)) {}
  Result<std::string> read() override { return std::exchange(bytes_, {}); }

 private:
  std::string bytes_;
};

Phrase cannot_write(const std::string& path) {
  return phrase("cannot write {}: {}", "无法写入 {}：{}", path, describe_system_error(errno));
}

}  // namespace

std::string_view PeekableSource::peek(std::size_t size) {
  while (peeked_.size() < size && !end_) {
    auto piece = source_->read();
    if (piece && !piece->empty()) {
      peeked_ += *piece;
    } else {
      end_ = std::move(piece);
    }
  }
  return peeked_;
}

Result<std::string> PeekableSource::read() {
  if (!peeked_.empty()) return std::exchange(peeked_, {});
  return end_ ? *end_ : source_->read();
}

std::unique_ptr<ByteSource> memory_source(std::string bytes) {
  return std::make_unique<MemorySource>(std::move(bytes));
}

Result<std::unique_ptr<ByteSource>> open_input(const std::string& path) {
  std::error_code ignored;
  const bool is_folder = std::filesystem::is_directory(path, ignored);
  const int descriptor = is_folder ? -1 : path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) {
    return phrase("cannot read {}: {}", "无法读取 {}：{}", path, describe_system_error(is_folder ? EISDIR : errno));
  }
  return std::unique_ptr<ByteSource>(std::make_unique<DescriptorSource>(descriptor));
}

std::optional<std::uint64_t> size_of_input(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path == "-" ? "/dev/stdin" : path, error);
  return error ? std::nullopt : std::optional<std::uint64_t>(size);
}

Result<std::string> read_whole(ByteSource& source, std::size_t limit) {
  for (std::string bytes; bytes.size() <= limit;) {
    auto piece = source.read();
    if (!piece) return piece;
    if (piece->empty()) return bytes;
    bytes += *piece;
  }
  return phrase("it is larger than the limit of {} MiB", "它超过了 {} MiB 的上限", limit >> 20U);
}

Result<std::string> read_whole_file(const std::string& path, std::size_t limit) {
  const auto source = open_input(path);
  if (!source) return source.error();
  auto bytes = read_whole(**source, limit);
  if (bytes) return bytes;
  return phrase("cannot read {}: {}", "无法读取 {}：{}", path, bytes.error());
}

bool holds_anything(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && !std::filesystem::is_empty(path, ignored);
}

std::optional<Phrase> why_unwritable(const std::string& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    errno = EISDIR;
    return cannot_write(path);
  }
  const bool exists = std::filesystem::exists(path, ignored);
  const std::filesystem::path folder = std::filesystem::absolute(path, ignored).parent_path();
  if (access(exists ? path.c_str() : folder.c_str(), W_OK) != 0) return cannot_write(path);
  return std::nullopt;
}

std::optional<Phrase> replace_file(const std::string& path, std::string_view bytes) {
  const auto draft = DraftFile::open(path);
  if (!draft) return draft.error();
  if (auto fault = (*draft)->write(bytes)) return fault;
  return (*draft)->finish();
}

Result<OutputFile> OutputFile::open(const std::string& path, Mode mode) {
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

Result<std::unique_ptr<DraftFile>> DraftFile::open(const std::string& path) {
  std::unique_ptr<DraftFile> self(new DraftFile(path));
  if (std::error_code ignored; !std::filesystem::is_other(std::filesystem::status(path, ignored))) {
    self->target_ = std::filesystem::weakly_canonical(path, ignored);
    self->draft_ = fmt::format("{}.{}.part", self->target_, getpid());
  }
  auto file = OutputFile::open(self->draft_.empty() ? path : self->draft_, OutputFile::Mode::replace);
  if (!file) return cannot_write(path);
  self->file_ = std::move(*file);
  return self;
}

DraftFile::~DraftFile() {
  if (!draft_.empty()) std::remove(draft_.c_str());
}

std::optional<Phrase> DraftFile::write(std::string_view bytes) {
  return file_->write(bytes) ? std::optional(cannot_write(path_)) : std::nullopt;
}

std::optional<Phrase> DraftFile::finish() {
  if (!draft_.empty() && (file_->sync() || std::rename(draft_.c_str(), target_.c_str()) != 0)) {
    return cannot_write(path_);
  }
  draft_.clear();
  return std::nullopt;
}

}  // namespace chuhe
