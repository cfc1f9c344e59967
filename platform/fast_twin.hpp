#pragma once

// A self-contained program for x86-64 holds a twin of itself that uses AVX2 and BMI2: see cmake/fast_twin.cmake.

#include <span>

extern "C" {
int chuhe_twin_main(int argc, char** argv);
// The linker's names for the bounds of the section that lists the twin's static initialisers.
extern void (*__start_twin[])();
extern void (*__stop_twin[])();
}

namespace chuhe {

// Whether this processor suits the twin, and the user has not turned it off.
bool wants_twin();

inline void initialise_twin() {
  for (const auto initialise : std::span(__start_twin, __stop_twin)) initialise();
}

inline int run_twin(int argc, char** argv) {
  initialise_twin();
  return chuhe_twin_main(argc, argv);
}

}  // namespace chuhe
