#include <fcntl.h>
#include <unistd.h>

#include "platform/byte_source.hpp"
#include "platform/posix/descriptor.hpp"
#include "platform/system_error.hpp"

namespace chuhe {
namespace {

class DescriptorSource final : public ByteSource {
 public:
  explicit DescriptorSource(int number) : descriptor_(number) {}

  Result<std::string> read() override {
    std::string bytes(1 << 16, '\0');
    const ssize_t count = ::read(descriptor_.number(), bytes.data(), bytes.size());
    if (count < 0) return phrase("reading failed: {}", "读取失败：{}", describe_system_error(last_system_error()));
    bytes.resize(count);
    return bytes;
  }

 private:
  Descriptor descriptor_;
};

Result<std::unique_ptr<ByteSource>> source_owning(int descriptor) {
  if (descriptor < 0) return describe_system_error(last_system_error());
  return std::unique_ptr<ByteSource>(std::make_unique<DescriptorSource>(descriptor));
}

}  // namespace

Result<std::unique_ptr<ByteSource>> open_file(const Path& path) {
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    return describe_system_error(std::errc::is_a_directory);
  }
  return source_owning(open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

Result<std::unique_ptr<ByteSource>> open_standard_input() { return source_owning(dup(STDIN_FILENO)); }

}  // namespace chuhe
