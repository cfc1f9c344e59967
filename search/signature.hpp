#pragma once

#include <cstdint>

namespace chuhe {

// The node count of `chuhe bench --depth 8`. Stored analysis is keyed by it, so that no search answers for another.
inline constexpr int kSignatureDepth = 8;
inline constexpr std::uint64_t kSearchSignature = 64300;

}  // namespace chuhe
