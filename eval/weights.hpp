#pragma once

#include "eval/features.hpp"

namespace chuhe {

inline constexpr std::array<Weight, kWeightCount> kWeights{{
    {120, 120}, {120, 120}, {400, 450}, {950, 1000}, {450, 420}, {60, 120},
}};

}  // namespace chuhe
