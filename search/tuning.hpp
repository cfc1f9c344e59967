#pragma once

// The numbers of tunables.inc, for the search's own files. They are variables only in the program chuhe-tuning.

namespace chuhe::tuning {

inline constexpr int kPly = 1024;  // reductions are counted in parts of a ply until the last moment

#ifdef CHUHE_TUNING
#define TUNABLE(name, value, least, most, step) inline int name = (value);
#else
#define TUNABLE(name, value, least, most, step) inline constexpr int name = (value);
#endif
#include "search/tunables.inc"
#undef TUNABLE

}  // namespace chuhe::tuning
