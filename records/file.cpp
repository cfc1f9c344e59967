#include "records/file.hpp"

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

Phrase cannot_write(const std::string& path) {
  return phrase("cannot write {}: {}", "无法写入 {}：{}", path, describe_system_error(errno));
}

}  // namespace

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

Result<OutputFile> OutputFile::open(const std::string& path, Mode mode) {
  std::error_code ignored;
  if (mode == Mode::keep_existing && std::filesystem::is_regular_file(path, ignored) &&
      !std::filesystem::is_empty(path, ignored)) {
    return phrase("{} already exists; choose another name, or add --force to replace it",
                  "{} 已经存在；请换一个名字，或加上 --force 覆盖它", path);
  }
  Handle handle(std::fopen(path.c_str(), mode == Mode::append ? "abe" : "wbe"), std::fclose);
  if (!handle) return cannot_write(path);
  std::setvbuf(handle.get(), nullptr, _IONBF, 0);
  return OutputFile(path, std::move(handle));
}

std::optional<Phrase> OutputFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), handle_.get()) != bytes.size()) return cannot_write(path_);
  return std::nullopt;
}

}  // namespace chuhe
