#include <atomic>

#include "platform/executor.hpp"

namespace chuhe {

void Executor::share_out(std::size_t count, const std::function<bool(int thread, std::size_t index)>& job) {
  if (count == 0) return;
  std::atomic<std::size_t> next{0};
  run([&](int thread) {
    try {
      for (std::size_t index = next++; index < count && job(thread, index);) index = next++;
    } catch (...) {
      next = count;
      throw;
    }
    next = count;
  });
}

}  // namespace chuhe
