#include "search/tunable.hpp"

#include "search/tuning.hpp"

namespace chuhe {
namespace {

[[maybe_unused]] constexpr int* variable_of(int& variable) { return &variable; }
[[maybe_unused]] constexpr int* variable_of(const int& /*constant*/) { return nullptr; }

// A name loses its leading k.
#define TUNABLE(name, value, least, most, step) \
  {std::string_view(#name).substr(1), value, least, most, step, variable_of(tuning::name)},
constexpr Tunable kTunables[]{
#include "search/tunables.inc"
};
#undef TUNABLE

}  // namespace

std::span<const Tunable> tunables() { return kTunables; }

}  // namespace chuhe
