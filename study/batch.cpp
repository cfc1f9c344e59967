#include "study/batch.hpp"

#include <tbb/enumerable_thread_specific.h>

#include "core/rules/judge.hpp"
#include "search/in_order.hpp"
#include "study/review/review_json.hpp"

namespace chuhe {
namespace {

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
  const SearchRequest request{
      .game = item.record.game, .limits = job.limits, .rules = job.rules, .tablebases = job.tablebases};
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
  tbb::enumerable_thread_specific<std::unique_ptr<Engine>> engines;
  const auto work = [&](BatchItem& item) {
    if (const auto fault = examine(item, engines.local(), job, signals)) {
      item.engine_fault = {item.record.line, fault->message};
      engines.local().reset();
    }
    if (item.review && job.book != nullptr) mark_book_moves(*item.review, item.record.game, *job.book);
  };
  run_in_order<BatchItem>(job.threads, signals, job.read, work, job.write);
}

}  // namespace chuhe
