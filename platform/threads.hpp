#pragma once

#include <exception>

namespace chuhe {

// Those that the process may run on, whatever share of their time it is allowed.
int count_processors();
// Starts up to `count` threads side by side, ends them, and returns how many there were.
int count_startable_threads(int count);
// Whether the standard library or TBB threw this because the system would not start a thread.
bool is_thread_shortage(const std::exception& error);

}  // namespace chuhe
