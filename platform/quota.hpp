#pragma once

// What a container or a scheduler such as Slurm allows this process, through Linux's control groups.

#include <cstdint>
#include <optional>

#include "platform/path.hpp"

namespace chuhe {

// Each is empty where there is no limit.
struct Quota {
  std::optional<int> cores;  // rounded up
  std::optional<std::uint64_t> memory_bytes;
};

// The tightest limits of the process's groups and of those above them. `root` is the file system's.
Quota read_quota(const Path& root);

inline const Quota& own_quota() {
  static const Quota kQuota = read_quota("/");
  return kQuota;
}

}  // namespace chuhe
