#include "platform/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

#include "platform/posix/descriptor.hpp"

namespace chuhe {

struct FileLock::Held {
  Descriptor file;
};

std::optional<FileLock> FileLock::try_lock(const Path& path) {
  Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return std::nullopt;
  return FileLock(std::make_shared<Held>(Held{std::move(file)}));
}

}  // namespace chuhe
