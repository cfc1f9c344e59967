#include "platform/threads.hpp"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <mutex>
#include <string_view>
#include <system_error>
#include <thread>
#include <vector>

namespace chuhe {

int count_processors() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

int count_startable_threads(int count) {
  // Untouched, it stands for the address space that a working thread takes: its stack, and its own heap.
  constexpr std::size_t kStackBytes = std::size_t{68} << 20U;
  const auto wait_at_gate = [](void* gate) -> void* {
    const std::lock_guard passage(*static_cast<std::mutex*>(gate));
    return nullptr;
  };
  std::vector<pthread_t> threads(count);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  std::mutex gate;
  gate.lock();
  int started = 0;
  while (started < count && pthread_create(&threads[started], &attributes, wait_at_gate, &gate) == 0) ++started;
  gate.unlock();
  for (int index = 0; index < started; ++index) pthread_join(threads[index], nullptr);
  pthread_attr_destroy(&attributes);
  return started;
}

bool is_thread_shortage(const std::exception& error) {
  // TBB throws a plain runtime_error, which only its words tell apart.
  if (std::string_view(error.what()).starts_with("pthread_create")) return true;
  const auto* system = dynamic_cast<const std::system_error*>(&error);
  return system != nullptr && system->code() == std::errc::resource_unavailable_try_again;
}

}  // namespace chuhe
