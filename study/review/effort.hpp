#pragma once

// How hard to search, for those who do not think in nodes.

#include <array>
#include <cstdint>

#include "tables/keyed_array.hpp"

namespace chuhe {

enum class Effort : std::uint8_t { quick, normal, deep };
inline constexpr std::array kEfforts{Effort::quick, Effort::normal, Effort::deep};
constexpr const char* keyword_of(Effort effort) {
  return KeyedArray<Effort, const char*, 3>{"quick", "normal", "deep"}[effort];
}

// Of the first search of each position.
constexpr std::uint64_t nodes_of(Effort effort) {
  return KeyedArray<Effort, std::uint64_t, 3>{1'000, 5'000, 80'000}[effort];
}

}  // namespace chuhe
