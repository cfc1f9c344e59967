// libFuzzer's entry points. CHUHE_FUZZ_TARGET names the target, whose seeds go into the folder that is given last.

#include <fmt/core.h>

#include <cstdint>
#include <fstream>

#include "fuzz/targets.hpp"

namespace {
chuhe::FuzzTarget chosen;
}

extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {  // NOLINT(readability-*): libFuzzer's signature
  const char* name = std::getenv("CHUHE_FUZZ_TARGET");
  for (const chuhe::FuzzTarget& target : chuhe::fuzz_targets()) {
    if (name == nullptr) fmt::print("{}\n", target.name);
    if (name != nullptr && target.name == name) chosen = target;
  }
  if (!chosen.feed) std::exit(name == nullptr ? 0 : 2);
  for (int number = 0; const std::string& seed : chosen.seeds) {
    std::ofstream(fmt::format("{}/seed-{}", (*words)[*count - 1], ++number)) << seed;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {  // NOLINT(readability-*)
  chosen.feed({bytes, bytes + size});
  return 0;
}
