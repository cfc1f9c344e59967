#pragma once

#include <functional>
#include <optional>

#include "engines/engine.hpp"
#include "records/record.hpp"
#include "study/review.hpp"

namespace chuhe {

// A record and what became of it: an error in the record, an analysis of a position, or a review of a game.
struct BatchItem {
  Record record;
  double progress = 0;  // the share of the input that lies before the next item
  std::optional<Analysis> analysis;
  std::optional<GameReview> review;
  bool engine_failed = false;  // the error is not the record's fault
};

struct BatchJob {
  std::function<std::optional<BatchItem>()> read;
  // Items come in the order of reading, one call at a time. What it throws ends the batch.
  std::function<void(const BatchItem&)> write;
  EngineFactory make_engine;
  Limits limits;
  Rules rules;
  int threads = 1;
};

// Works on several items at once, with only a few in memory. Each starts from a cleared engine on one thread, so its
// result depends on neither its neighbours nor the number of threads. After a stop, no unfinished item is written.
void run_batch(const BatchJob& job, const Signals& signals);

}  // namespace chuhe
