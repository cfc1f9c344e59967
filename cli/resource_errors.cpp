#include "cli/resource_errors.hpp"

#include <algorithm>
#include <mutex>

#include "cli/command.hpp"
#include "platform/large_array.hpp"
#include "platform/threads.hpp"

namespace chuhe {

int workers_that_fit(int wanted, int megabytes_each, Console& console) {
  const std::size_t room = installed_memory() / kMegabyte / std::max(megabytes_each, 1);
  const int fitting = static_cast<int>(std::clamp<std::size_t>(room, 1, wanted));
  if (fitting < wanted) {
    console.complain(phrase("with this --hash, memory has room for {} at once instead of {}",
                            "按这个 --hash，内存只够同时进行 {} 个，而不是 {} 个", fitting, wanted));
  }
  return fitting;
}

std::optional<Phrase> resource_error_behind(const std::exception& error) {
  if (is_thread_shortage(error)) {
    return Phrase{"the system will not start so many threads; try fewer --threads",
                  "系统无法启动这么多线程；请减小 --threads"};
  }
  if (dynamic_cast<const std::bad_alloc*>(&error) == nullptr) return std::nullopt;
  return Phrase{"there is not enough memory; try a smaller --hash or fewer --threads",
                "内存不足；请减小 --hash 或 --threads"};
}

void report_uncaught_resource_errors(Console& console) {
  static Console* const kConsole = &console;
  static const std::terminate_handler kUsualHandler = std::set_terminate([] {
    static std::mutex first_only;
    first_only.lock();
    try {
      if (const auto uncaught = std::current_exception()) std::rethrow_exception(uncaught);
    } catch (const std::exception& error) {
      if (const auto shortage = resource_error_behind(error)) {
        kConsole->complain(*shortage);
        std::_Exit(static_cast<int>(ExitStatus::unusable));
      }
    }
    kUsualHandler();
  });
}

}  // namespace chuhe
