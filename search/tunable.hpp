#pragma once

// The table of tunables.inc, for whatever tunes the search from outside.

#include <span>
#include <string_view>

namespace chuhe {

struct Tunable {
  std::string_view name;
  int value;  // as the table has it
  int least;
  int most;
  int step;
  int* variable;  // null in a program that has it as a constant
};

std::span<const Tunable> tunables();

}  // namespace chuhe
