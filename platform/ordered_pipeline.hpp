#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "platform/signals.hpp"

namespace chuhe {

namespace detail {
void run_ordered_pipeline(int threads, const Signals& signals, const std::function<std::shared_ptr<void>()>& read,
                          const std::function<void(void*)>& work, const std::function<void(void*)>& write);
}  // namespace detail

// Works on several items at once, with only a few in memory, and writes them in the order of reading. `read` and
// `write` are each called one at a time. After a stop, no unfinished item is written. What a step throws ends the run.
template <class Item>
void run_ordered_pipeline(int threads, const Signals& signals, const std::function<std::optional<Item>()>& read,
                          const std::function<void(Item&)>& work, const std::function<void(const Item&)>& write) {
  const auto read_one = [&read]() -> std::shared_ptr<void> {
    auto item = read();
    return item ? std::make_shared<Item>(std::move(*item)) : nullptr;
  };
  detail::run_ordered_pipeline(
      threads, signals, read_one, [&work](void* item) { work(*static_cast<Item*>(item)); },
      [&write](void* item) { write(*static_cast<Item*>(item)); });
}

}  // namespace chuhe
