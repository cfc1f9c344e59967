#pragma once

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

namespace chuhe {

#if defined(__x86_64__)

// A portable build comes with a twin whose hot libraries use AVX2 and BMI2. If this processor suits the twin, and it is
// at `relative_path` from this program or beside it, the process becomes the twin. Otherwise this returns.
inline void hand_over_to_twin(const std::filesystem::path& relative_path, char** argv) {
  if (std::getenv("CHUHE_NO_TWIN") != nullptr) return;
  const bool has_slow_bmi2 = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
  if (has_slow_bmi2 || !__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return;
  std::error_code error;
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
  if (error) return;
  for (const auto& twin : {folder / relative_path, folder / relative_path.filename()}) execv(twin.c_str(), argv);
}

#endif

}  // namespace chuhe
