#pragma once

#include <atomic>

namespace chuhe {

// How another thread, or a signal handler, steers work that is running.
struct Signals {
  std::atomic<bool> stop{false};
  std::atomic<bool> pondering{false};  // while set, the time is the opponent's and no time limit runs
};

}  // namespace chuhe
