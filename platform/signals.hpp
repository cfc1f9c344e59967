#pragma once

#include <atomic>

namespace chuhe {

#ifdef __EMSCRIPTEN__
// There is no other thread to set it, so it can ask somebody whenever it is read.
class StopFlag {
 public:
  void follow(bool (*wants_stop)()) { wants_stop_ = wants_stop; }

  void operator=(bool is_set) { is_set_ = is_set; }
  bool load(std::memory_order /*order*/) const { return *this; }
  operator bool() const { return is_set_ = is_set_ || (wants_stop_ != nullptr && wants_stop_()); }

 private:
  mutable bool is_set_ = false;
  bool (*wants_stop_)() = nullptr;
};
#else
using StopFlag = std::atomic<bool>;
#endif

// How another thread, or a signal handler, steers work that is running.
struct Signals {
  StopFlag stop{};
  std::atomic<bool> pondering{false};  // while set, the time is the opponent's and no time limit runs
};

}  // namespace chuhe
