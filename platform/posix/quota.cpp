#include "platform/quota.hpp"

#include <algorithm>
#include <fstream>
#include <vector>

#include "core/text/words.hpp"

namespace chuhe {
namespace {

// "No limit" is written as "max" or as -1, and so is no number here.
std::optional<std::uint64_t> number_in(const Path& file, int word_number = 0) {
  std::ifstream stream(file);
  std::string word;
  for (int passed = 0; passed <= word_number; ++passed) stream >> word;
  return stream ? parse_number<std::uint64_t>(word) : std::nullopt;
}

void tighten_memory(Quota& quota, std::optional<std::uint64_t> bytes) {
  if (bytes) quota.memory_bytes = std::min(*bytes, quota.memory_bytes.value_or(*bytes));
}

void tighten_cores(Quota& quota, std::optional<std::uint64_t> time, std::optional<std::uint64_t> period) {
  if (!time || period.value_or(0) == 0) return;
  const auto cores = static_cast<int>(std::clamp<std::uint64_t>((*time + *period - 1) / *period, 1, INT32_MAX));
  quota.cores = std::min(cores, quota.cores.value_or(cores));
}

std::vector<Path> folders_down_to(const Path& mount, const Path& group) {
  std::vector<Path> folders{mount};
  for (const Path& name : group.relative_path()) folders.push_back(folders.back() / name);
  return folders;
}

}  // namespace

Quota read_quota(const Path& root) {
  const Path mount = root / "sys/fs/cgroup";
  Quota quota;
  std::ifstream groups(root / "proc/self/cgroup");
  // A line is ID:CONTROLLERS:GROUP. Version 2 of control groups names no controller.
  for (std::string id, controllers, group;
       std::getline(groups, id, ':') && std::getline(groups, controllers, ':') && std::getline(groups, group);) {
    if (controllers.empty()) {
      for (const Path& folder : folders_down_to(mount, group)) {
        tighten_memory(quota, number_in(folder / "memory.max"));
        tighten_cores(quota, number_in(folder / "cpu.max"), number_in(folder / "cpu.max", 1));
      }
    }
    for (const std::string_view controller : split_words(controllers, ",")) {
      for (const Path& folder : folders_down_to(mount / controller, group)) {
        if (controller == "memory") tighten_memory(quota, number_in(folder / "memory.limit_in_bytes"));
        if (controller == "cpu") {
          tighten_cores(quota, number_in(folder / "cpu.cfs_quota_us"), number_in(folder / "cpu.cfs_period_us"));
        }
      }
    }
  }
  return quota;
}

}  // namespace chuhe
