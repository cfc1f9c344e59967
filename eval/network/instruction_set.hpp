#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace chuhe {

enum class InstructionSet : std::uint8_t { scalar, neon, avx2, avx512, wasm_simd };

// Those that this processor has, the fastest last.
inline std::vector<InstructionSet> usable_instruction_sets() {
  std::vector sets{InstructionSet::scalar};
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) sets.push_back(InstructionSet::avx2);
  if (__builtin_cpu_supports("avx512bw")) sets.push_back(InstructionSet::avx512);
#elif defined(__aarch64__)
  sets.push_back(InstructionSet::neon);
#elif defined(__wasm_simd128__)
  sets.push_back(InstructionSet::wasm_simd);
#endif
  return sets;
}

inline InstructionSet fastest_instruction_set() { return usable_instruction_sets().back(); }

inline std::string_view name_of(InstructionSet set) {
  constexpr std::string_view kNames[]{"scalar", "NEON", "AVX2", "AVX-512", "WebAssembly SIMD"};
  return kNames[static_cast<int>(set)];
}

}  // namespace chuhe
