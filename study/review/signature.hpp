#pragma once

#include <cstdint>

namespace chuhe {

// Stored reviews are keyed by it, so that no method answers for another. It is the checksum of a review of scripted
// scores, and a test gives the new value when the method or the win model changes.
inline constexpr std::uint32_t kReviewSignature = 0x1aca4dd7;

}  // namespace chuhe
