#include "platform/fast_twin.hpp"

#include <unistd.h>

#include <cstdlib>

#include "platform/environment.hpp"

namespace chuhe {
namespace {

bool processor_suits_twin() {
#if defined(__x86_64__)
  const bool has_slow_bmi2 = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
  return !has_slow_bmi2 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
  return false;
#endif
}

}  // namespace

void hand_over_to_twin(const Path& name, char** argv) {
  if (std::getenv("CHUHE_NO_TWIN") != nullptr || !processor_suits_twin()) return;
  if (const Path twin = find_companion(name); !twin.empty()) execv(twin.c_str(), argv);
}

}  // namespace chuhe
