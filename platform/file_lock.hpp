#pragma once

#include <memory>
#include <optional>

#include "platform/path.hpp"

namespace chuhe {

// A claim on a file that other processes can see. It ends with this object, or with the process. It keeps nobody from
// reading or writing the file, only from claiming it.
class FileLock {
 public:
  // Makes the file if there is none. Empty only if another holds the lock: some network file systems have no locks.
  static std::optional<FileLock> try_lock(const Path& path);

 private:
  struct Held;
  explicit FileLock(std::shared_ptr<Held> held) : held_(std::move(held)) {}

  std::shared_ptr<Held> held_;
};

}  // namespace chuhe
