#pragma once

#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace chuhe {

// Owns one of the system's file descriptors.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  int number() const { return number_; }
  // False only if another holds the lock: some network file systems have none.
  [[nodiscard]] bool try_lock() const { return flock(number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

 private:
  int number_;
};

}  // namespace chuhe
