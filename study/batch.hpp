#pragma once

#include <functional>
#include <optional>

#include "engines/engine.hpp"
#include "engines/identity.hpp"
#include "records/record.hpp"
#include "study/book/book.hpp"
#include "study/review/review.hpp"
#include "study/run_digest.hpp"
#include "study/shards.hpp"
#include "study/store/analysis_store.hpp"

namespace chuhe {

// A record and what became of it: an analysis of a position, or a review of as much of a game as could be read.
struct BatchItem {
  Record record;
  double progress = 0;       // the share of the input that lies before the next item
  std::string short_source;  // from the folder that was named, so that a report does not show those above it
  std::optional<PlaceInRun> place;
  RunDigest digest;  // up to and with this item
  std::optional<Analysis> analysis;
  std::optional<Score> static_score;  // of a position, by chuhe's network, from Red's side
  std::optional<GameReview> review;
  std::optional<Problem> engine_fault;
  bool lacks_engine = false;  // the fault is that none could be started

  // The engine's, or else the record's own.
  const std::optional<Problem>& error() const { return engine_fault ? engine_fault : record.error; }
};

struct BatchJob {
  std::function<std::optional<BatchItem>()> read;
  // Items come in the order of reading, one call at a time. What it throws ends the batch.
  std::function<void(const BatchItem&)> write;
  EngineFactory make_engine;
  EngineIdentity engine;
  const Network* network = nullptr;  // null for another program
  Limits limits;
  int lines = 1;  // for positions
  Rules rules;
  int threads = 1;
  AnalysisStore* store = nullptr;
  const Tablebases* tablebases = nullptr;
  const Book* book = nullptr;
};

Json item_json(const BatchItem& item, const BatchJob& job, Language language);

// Through run_ordered_pipeline(). Each item starts from a cleared engine on one thread, so its result depends on
// neither its neighbours nor the number of threads. If an engine dies or hangs, the item is tried once more on a fresh
// one.
void run_batch(const BatchJob& job, const Signals& signals);

}  // namespace chuhe
