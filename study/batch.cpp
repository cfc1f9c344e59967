#include "study/batch.hpp"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_pipeline.h>

#include "core/rules/judge.hpp"
#include "search/executor.hpp"

namespace chuhe {
namespace {

// Enough that the other threads have work while one is on a very long game.
constexpr int kItemsInFlightPerThread = 8;

std::optional<EngineFault> examine(BatchItem& item, std::unique_ptr<Engine>& engine, const BatchJob& job,
                                   const Signals& signals) {
  if (!engine) {
    auto made = job.make_engine();
    if (!made) return made.error();
    engine = std::move(*made);
  }
  if (auto fault = engine->new_game()) return fault;
  const SearchRequest request{.game = item.record.game, .limits = job.limits, .rules = job.rules};
  if (item.record.kind == Record::Kind::position) {
    auto analysis = judge(request.game, job.rules) ? Analysis{} : analyse_for_score(*engine, request, signals);
    if (!analysis) return analysis.error();
    item.analysis = std::move(*analysis);
  } else {
    auto review = review_game(*engine, request, signals);
    if (!review) return review.error();
    item.review = std::move(*review);
  }
  return std::nullopt;
}

}  // namespace

void run_batch(const BatchJob& job, const Signals& signals) {
  using Token = std::shared_ptr<BatchItem>;  // null for an item that a stop cut short
  tbb::enumerable_thread_specific<std::unique_ptr<Engine>> engines;
  std::atomic<bool> has_ended{false};
  std::exception_ptr write_failure;

  const auto read = [&](tbb::flow_control& flow) -> Token {
    auto item = has_ended || signals.stop ? std::nullopt : job.read();
    if (item) return std::make_shared<BatchItem>(std::move(*item));
    flow.stop();
    return nullptr;
  };
  const auto work = [&](Token item) -> Token {
    if (has_ended) return nullptr;
    if (const auto fault = item->record.error ? std::nullopt : examine(*item, engines.local(), job, signals)) {
      item->record.error = {item->record.line, fault->message};
      item->engine_failed = true;
      engines.local().reset();
    }
    return signals.stop ? nullptr : std::move(item);
  };
  const auto write = [&](const Token& item) {
    has_ended = has_ended || !item;
    try {
      if (!has_ended) job.write(*item);
    } catch (...) {
      // Thrown through the pipeline, it would leak the items in flight.
      write_failure = std::current_exception();
      has_ended = true;
    }
  };

  TbbExecutor(job.threads).enter([&] {
    tbb::parallel_pipeline(static_cast<std::size_t>(kItemsInFlightPerThread) * job.threads,
                           tbb::make_filter<void, Token>(tbb::filter_mode::serial_in_order, read) &
                               tbb::make_filter<Token, Token>(tbb::filter_mode::parallel, work) &
                               tbb::make_filter<Token, void>(tbb::filter_mode::serial_in_order, write));
  });
  if (write_failure) std::rethrow_exception(write_failure);
}

}  // namespace chuhe
