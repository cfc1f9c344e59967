// A page may have threads only if its host sends special headers, so here all work is done in turn.

#include "platform/executor.hpp"
#include "platform/ordered_pipeline.hpp"

namespace chuhe {

int available_cores() { return 1; }

int obtainable_threads(int /*wanted*/) { return 1; }

struct TbbExecutor::Arena {};

TbbExecutor::TbbExecutor(int /*threads*/) : threads_(1) {}
TbbExecutor::~TbbExecutor() = default;

void TbbExecutor::run(const std::function<void(int)>& job) { job(0); }

void detail::run_ordered_pipeline(int /*threads*/, const Signals& signals,
                                  const std::function<std::shared_ptr<void>()>& read,
                                  const std::function<void(void*)>& work, const std::function<void(void*)>& write) {
  while (!signals.stop) {
    const std::shared_ptr<void> item = read();
    if (!item) return;
    work(item.get());
    if (!signals.stop) write(item.get());
  }
}

}  // namespace chuhe
