#pragma once

#include "study/review/review.hpp"

namespace chuhe {

// Whether the move compared, which has no label, deserves praise. It is searched for with the request's limits, and
// what they suggest is confirmed with `thorough`.
Result<std::optional<Merit>, EngineFault> merit_of(Engine& engine, SearchRequest request, const Limits& thorough,
                                                   const Comparison& comparison, const Signals& signals);

}  // namespace chuhe
