#pragma once

#include "platform/path.hpp"

namespace chuhe {

// A portable build for x86-64 comes with a twin whose hot libraries use AVX2 and BMI2. If this processor suits the
// twin, and find_companion() finds it, the process becomes the twin. Otherwise this returns.
void hand_over_to_twin(const Path& name, char** argv);

}  // namespace chuhe
