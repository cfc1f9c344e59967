#pragma once

// Each parser, as a function of any bytes. libFuzzer drives them through scripts/fuzz, and a quick test does too.

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace chuhe {

struct FuzzTarget {
  std::string name;
  // May refuse the bytes in the usual way, but throws if a promise is broken.
  std::function<void(const std::string& bytes)> feed;
  std::vector<std::string> seeds;
};

std::vector<FuzzTarget> record_targets();
std::vector<FuzzTarget> stored_file_targets();
std::vector<FuzzTarget> request_targets();
std::vector<FuzzTarget> picture_targets();

inline std::vector<FuzzTarget> fuzz_targets() {
  std::vector<FuzzTarget> all;
  for (const auto& group : {record_targets(), stored_file_targets(), request_targets(), picture_targets()}) {
    all.insert(all.end(), group.begin(), group.end());
  }
  return all;
}

inline void require(bool holds, const std::string& promise) {
  if (!holds) throw std::logic_error(promise);
}

}  // namespace chuhe
