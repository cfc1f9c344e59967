#pragma once

// Tuning by simultaneous perturbation (SPSA): every number is moved a step up or down at random, the two opposite
// settings play each other, and all the numbers move a little towards the winner's.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "search/tunable.hpp"

namespace chuhe {

class Spsa {
 public:
  // One value for each tunable, in their order.
  using Setting = std::vector<int>;
  struct Trial {
    int number;
    Setting plus;
    Setting minus;
    std::vector<double> offsets;  // of `plus`, before rounding
  };

  Spsa(std::vector<Tunable> tunables, int iterations, std::uint64_t seed);

  // Goes on from what serialise() gave for the same tunables and iterations, or says why it cannot.
  std::optional<Phrase> resume(std::string_view text);
  // JSON: {"format_version": 1, "iterations": N, "done": N, "values": {NAME: VALUE, ...}}
  std::string serialise() const;

  // Several trials may be under way at once. Empty once all have been given out.
  std::optional<Trial> next_trial();
  // `lead` is the games that `plus` won, less those that it lost.
  void learn(const Trial& trial, int lead);

  int done() const { return done_; }
  int iterations() const { return iterations_; }
  std::span<const Tunable> tunables() const { return tunables_; }
  std::span<const double> values() const { return values_; }

 private:
  std::vector<Tunable> tunables_;
  std::vector<double> values_;
  int iterations_;
  std::uint64_t seed_;
  int started_ = 0;
  int done_ = 0;
};

}  // namespace chuhe
