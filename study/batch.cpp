#include "study/batch.hpp"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_pipeline.h>

#include "core/rules/judge.hpp"
#include "search/executor.hpp"
#include "study/review/review_json.hpp"

namespace chuhe {
namespace {

// Enough that the other threads have work while one is on a very long game.
constexpr int kItemsInFlightPerThread = 8;

std::optional<EngineFault> analyse_position(BatchItem& item, Engine& engine, const SearchRequest& request,
                                            AnalysisStore* store, const Signals& signals) {
  if (judge(request.game, request.rules)) item.analysis.emplace();
  if (!item.analysis && store != nullptr) item.analysis = store->find(request, engine.evaluation_name());
  if (item.analysis) return std::nullopt;
  if (auto fault = engine.new_game()) return fault;
  auto analysis = analyse_for_score(engine, request, signals);
  if (!analysis) return analysis.error();
  if (store != nullptr) store->save(request, engine.evaluation_name(), *analysis, signals.stop);
  item.analysis = std::move(*analysis);
  return std::nullopt;
}

std::optional<EngineFault> review_whole_game(BatchItem& item, Engine& engine, const SearchRequest& request,
                                             AnalysisStore* store, const Signals& signals) {
  if (store != nullptr) item.review = store->find_review(request, engine.evaluation_name());
  if (item.review) return std::nullopt;
  if (auto fault = engine.new_game()) return fault;
  auto review = review_game(engine, request, signals);
  if (!review) return review.error();
  if (store != nullptr && !signals.stop) store->save_review(request, engine.evaluation_name(), *review);
  item.review = std::move(*review);
  return std::nullopt;
}

std::optional<EngineFault> examine(BatchItem& item, std::unique_ptr<Engine>& engine, const BatchJob& job,
                                   const Signals& signals) {
  if (item.record.status() == Record::Status::refused) return std::nullopt;
  if (!engine) {
    auto made = job.make_engine();
    if (!made) return made.error();
    engine = std::move(*made);
  }
  const SearchRequest request{.game = item.record.game, .limits = job.limits, .rules = job.rules};
  return (item.record.kind == Record::Kind::position ? analyse_position : review_whole_game)(item, *engine, request,
                                                                                             job.store, signals);
}

}  // namespace

Json item_json(const BatchItem& item, const Rules& rules, Language language) {
  const Record& record = item.record;
  Json json = record_json(record, language);
  if (item.analysis) {
    // Its `fen` is the position that was analysed, so the moves that led there would mislead.
    for (const char* field : {"moves", "final_fen", "result", "comments", "marks", "variations"}) json.erase(field);
    json.update(analysis_json(record.game, rules, *item.analysis, language));
  } else if (item.review) {
    json["opening"] = opening_json(record.game);
    json.update(review_json(*item.review));
  } else if (item.engine_fault) {
    if (record.error) json["warnings"].push_back(json["error"]);
    json["error"] = describe(record, *item.engine_fault).in(language);
  }
  return json;
}

void run_batch(const BatchJob& job, const Signals& signals) {
  using Token = std::shared_ptr<BatchItem>;  // null for an item that a stop cut short
  tbb::enumerable_thread_specific<std::unique_ptr<Engine>> engines;
  std::atomic<bool> has_ended{false};
  std::atomic<bool> has_failed{false};
  std::exception_ptr failure;
  // Thrown through the pipeline, an exception would leak the items in flight.
  const auto guarded = [&](const auto& step) {
    try {
      step();
    } catch (...) {
      if (!has_failed.exchange(true)) failure = std::current_exception();
      has_ended = true;
    }
  };

  const auto read = [&](tbb::flow_control& flow) -> Token {
    auto item = has_ended || signals.stop ? std::nullopt : job.read();
    if (item) return std::make_shared<BatchItem>(std::move(*item));
    flow.stop();
    return nullptr;
  };
  const auto work = [&](Token item) -> Token {
    if (has_ended) return nullptr;
    guarded([&] {
      if (const auto fault = examine(*item, engines.local(), job, signals)) {
        item->engine_fault = {item->record.line, fault->message};
        engines.local().reset();
      }
    });
    return signals.stop ? nullptr : std::move(item);
  };
  const auto write = [&](const Token& item) {
    if (!item) has_ended = true;
    if (!has_ended) guarded([&] { job.write(*item); });
  };

  TbbExecutor(job.threads).enter([&] {
    tbb::parallel_pipeline(static_cast<std::size_t>(kItemsInFlightPerThread) * job.threads,
                           tbb::make_filter<void, Token>(tbb::filter_mode::serial_in_order, read) &
                               tbb::make_filter<Token, Token>(tbb::filter_mode::parallel, work) &
                               tbb::make_filter<Token, void>(tbb::filter_mode::serial_in_order, write));
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace chuhe
