#include "platform/ordered_pipeline.hpp"

#include <tbb/parallel_pipeline.h>

#include "platform/executor.hpp"

namespace chuhe {

void detail::run_ordered_pipeline(int threads, const Signals& signals,
                                  const std::function<std::shared_ptr<void>()>& read,
                                  const std::function<void(void*)>& work, const std::function<void(void*)>& write) {
  // Enough that the other threads have work while one is on a very long item.
  constexpr std::size_t kItemsInFlightPerThread = 8;
  using Token = std::shared_ptr<void>;  // null for an item that a stop cut short
  std::atomic<bool> has_ended{false};
  std::atomic<bool> has_failed{false};
  std::exception_ptr failure;
  // Thrown through the pipeline, an exception would leak the items in flight.
  const auto unless_ended = [&](const auto& step) {
    try {
      if (!has_ended) step();
    } catch (...) {
      if (!has_failed.exchange(true)) failure = std::current_exception();
      has_ended = true;
    }
  };
  const auto read_stage = [&](tbb::flow_control& flow) {
    Token item;
    if (!signals.stop) unless_ended([&] { item = read(); });
    if (!item) flow.stop();
    return item;
  };
  const auto work_stage = [&](const Token& item) {
    unless_ended([&] { work(item.get()); });
    return signals.stop ? nullptr : item;
  };
  const auto write_stage = [&](const Token& item) {
    if (!item) has_ended = true;
    unless_ended([&] { write(item.get()); });
  };
  TbbExecutor(threads).enter([&] {
    tbb::parallel_pipeline(kItemsInFlightPerThread * threads,
                           tbb::make_filter<void, Token>(tbb::filter_mode::serial_in_order, read_stage) &
                               tbb::make_filter<Token, Token>(tbb::filter_mode::parallel, work_stage) &
                               tbb::make_filter<Token, void>(tbb::filter_mode::serial_in_order, write_stage));
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace chuhe
