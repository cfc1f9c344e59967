#pragma once

// The search's fixed limits. Its tuned numbers are in tunables.inc.

namespace chuhe {

inline constexpr int kMaxDepth = 100;
inline constexpr int kMaxPly = 160;

}  // namespace chuhe
