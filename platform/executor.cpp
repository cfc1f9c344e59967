#include "platform/executor.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <mutex>
#include <optional>

#include "platform/quota.hpp"
#include "platform/threads.hpp"

namespace chuhe {

int available_cores() { return std::min(count_processors(), own_quota().cores.value_or(kMaxThreads)); }

// TBB ends the process if it cannot start a thread, so that is tried beforehand. Its threads serve the whole process,
// and so does the answer.
int obtainable_threads(int wanted) {
  static std::mutex mutex;
  static int granted = 1;
  static bool is_at_limit = false;
  const std::lock_guard lock(mutex);
  if (wanted > granted && !is_at_limit) {
    granted += count_startable_threads(2 * (wanted - granted)) / 2;
    is_at_limit = granted < wanted;
  }
  return std::min(wanted, granted);
}

struct TbbExecutor::Arena {
  explicit Arena(int threads) : arena(threads) {
    if (threads <= tbb::info::default_concurrency()) return;
    oversubscription.emplace(tbb::global_control::max_allowed_parallelism, threads);
  }

  std::optional<tbb::global_control> oversubscription;
  tbb::task_arena arena;
};

TbbExecutor::TbbExecutor(int threads) : threads_(threads) {}
TbbExecutor::~TbbExecutor() = default;

void TbbExecutor::run(const std::function<void(int)>& job) {
  if (threads_ == 1) return job(0);
  enter([&] {
    tbb::task_group group;
    for (int index = 1; index < threads_; ++index) group.run([&job, index] { job(index); });
    group.run_and_wait([&job] { job(0); });
  });
}

void TbbExecutor::enter(const std::function<void()>& work) {
  if (!arena_) arena_ = std::make_unique<Arena>(obtainable_threads(threads_));
  arena_->arena.execute(work);
}

}  // namespace chuhe
