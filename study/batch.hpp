#pragma once

#include <functional>
#include <optional>

#include "engines/engine.hpp"
#include "records/record.hpp"
#include "study/book/book.hpp"
#include "study/review/review.hpp"
#include "study/store/analysis_store.hpp"

namespace chuhe {

// A record and what became of it: an analysis of a position, or a review of as much of a game as could be read.
struct BatchItem {
  Record record;
  double progress = 0;  // the share of the input that lies before the next item
  std::optional<Analysis> analysis;
  std::optional<GameReview> review;
  std::optional<Problem> engine_fault;

  // The engine's, or else the record's own.
  const std::optional<Problem>& error() const { return engine_fault ? engine_fault : record.error; }
};

Json item_json(const BatchItem& item, const Rules& rules, Language language);

struct BatchJob {
  std::function<std::optional<BatchItem>()> read;
  // Items come in the order of reading, one call at a time. What it throws ends the batch.
  std::function<void(const BatchItem&)> write;
  EngineFactory make_engine;
  Limits limits;
  Rules rules;
  int threads = 1;
  AnalysisStore* store = nullptr;
  const Tablebases* tablebases = nullptr;
  const Book* book = nullptr;
};

// Through run_in_order(). Each item starts from a cleared engine on one thread, so its result depends on neither its
// neighbours nor the number of threads.
void run_batch(const BatchJob& job, const Signals& signals);

}  // namespace chuhe
