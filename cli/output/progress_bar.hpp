#pragma once

#include <string_view>

#include "cli/output/console.hpp"
#include "core/stopwatch.hpp"

namespace chuhe {

// A bar with the time left, on a terminal, for work that turns out to take more than a moment.
class ProgressBar {
 public:
  explicit ProgressBar(Console& console) : console_(console) {}
  ProgressBar(const ProgressBar&) = delete;
  ~ProgressBar() { console_.clear_status(); }

  // A share of 0 means that the total is not known.
  void update(double share_done, std::string_view detail = "");

 private:
  Console& console_;
  Stopwatch stopwatch_;
  Seconds next_drawing_{0.4};
};

}  // namespace chuhe
