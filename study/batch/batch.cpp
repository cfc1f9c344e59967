#include "study/batch/batch.hpp"

#include <map>
#include <mutex>
#include <thread>

#include "core/rules/judge.hpp"
#include "engines/builtin_engine.hpp"
#include "platform/ordered_pipeline.hpp"
#include "records/rule_tags.hpp"
#include "search/searcher.hpp"
#include "study/game_words.hpp"
#include "study/review/review_json.hpp"
#include "study/review/signature.hpp"

namespace chuhe {
namespace {

std::optional<EngineFault> analyse_position(BatchItem& item, Engine& engine, SearchRequest request, const BatchJob& job,
                                            const Signals& signals) {
  if (judge(request.game, request.rules)) {
    item.analysis.emplace();
    return std::nullopt;
  }
  request.lines = job.lines;
  if (job.network != nullptr) {
    item.static_score = static_evaluation(request).flipped_for(request.game.position().side_to_move());
  }
  // The store does not know from which depth on its move was the best.
  if (job.store != nullptr && !item.test) item.analysis = job.store->find(request, job.engine.text(), 1);
  if (item.analysis) return std::nullopt;
  if (auto fault = engine.new_game()) return fault;
  std::optional<TestResult> test = item.test;  // a search that fails has solved nothing
  if (test) engine.set_listener([&test](const Analysis& so_far) { test->hear(so_far); });
  auto analysis = analyse_for_score(engine, request, signals);
  engine.set_listener({});
  if (!analysis) return analysis.error();
  if (test) test->hear(*analysis);
  item.test = std::move(test);
  if (job.store != nullptr) job.store->save(request, job.engine.text(), 1, *analysis, signals.stop);
  item.analysis = std::move(*analysis);
  return std::nullopt;
}

std::optional<EngineFault> review_whole_game(BatchItem& item, Engine& engine, const SearchRequest& request,
                                             const BatchJob& job, const Signals& signals) {
  if (job.store != nullptr) item.review = job.store->find_review(request, job.engine.text());
  if (item.review) return std::nullopt;
  if (auto fault = engine.new_game()) return fault;
  auto review = review_game(engine, request, signals);
  if (!review) return review.error();
  if (job.store != nullptr && !signals.stop) job.store->save_review(request, job.engine.text(), *review);
  item.review = std::move(*review);
  return std::nullopt;
}

// After a fault, `engine` is null.
std::optional<EngineFault> examine(BatchItem& item, std::unique_ptr<Engine>& engine, const BatchJob& job,
                                   const Signals& signals) {
  if (!engine) {
    auto made = job.make_engine();
    item.lacks_engine = !made;
    if (!made) return made.error();
    engine = std::move(*made);
  }
  SearchRequest request{.game = item.record.game,
                        .limits = job.limits,
                        .rules = job.rules_for(item.record),
                        .tablebases = job.tablebases};
  if (job.network != nullptr) request.network = job.network;
  auto fault = item.record.kind == Record::Kind::position
                   ? analyse_position(item, *engine, std::move(request), job, signals)
                   : review_whole_game(item, *engine, request, job, signals);
  if (fault) engine.reset();
  return fault;
}

void read_goal(BatchItem& item) {
  const auto goal = read_test_goal(item.record);
  if (!goal) return;
  item.has_unreadable_goal = !*goal;
  if (*goal) {
    item.test = TestResult{**goal};
  } else {
    item.record.warnings.push_back({item.record.line, goal->error()});
  }
}

Json test_json(const TestResult& test) {
  const auto& moment = test.solved_from;
  return {{"solved", moment.has_value()},
          {"solved_depth", moment ? Json(moment->depth) : Json()},
          {"solved_nodes", moment ? Json(moment->nodes) : Json()}};
}

bool may_be_a_mishap(const EngineFault& fault) {
  return fault.kind == EngineFault::Kind::died || fault.kind == EngineFault::Kind::hung;
}

// In both languages, since a report may be made in another than the run's.
void add_problems(Json& json, const BatchItem& item) {
  const auto add = [&](const Problem& problem) {
    const Phrase words = describe(item.record, problem);
    json["problems"].push_back({{"en", words.english}, {"zh", words.chinese}});
  };
  if (item.engine_fault) add(*item.engine_fault);
  if (item.record.error) add(*item.record.error);
  for (const Problem& warning : item.record.warnings) add(warning);
}

}  // namespace

Json item_json(const BatchItem& item, const BatchJob& job, Notation notation, Language language) {
  const Record& record = item.record;
  Json json = item.analysis ? record_heading_json(record, language) : record_json(record, language);
  if (item.analysis) {
    json.update(worded_analysis_json(record.game, job.rules_for(record), *item.analysis, notation, language));
    if (item.static_score) json["static_cp"] = item.static_score->value();
  } else if (item.review) {
    json["opening"] = opening_json(record.game);
    json.update(worded_review_json(record.game, *item.review, notation, language));
  } else if (item.engine_fault) {
    if (record.error) json["warnings"].push_back(json["error"]);
    json["error"] = describe(record, *item.engine_fault).in(language);
  }
  add_problems(json, item);
  if (item.test) json.update(test_json(*item.test));
  json["engine"] = engine_json(job.engine, job.limits);
  json["engine"]["review"] = fmt::format("{:08x}", kReviewSignature);
  json["rules"] = to_text(job.rules_for(record));
  if (item.place) json["run"] = run_json(*item.place);
  return json;
}

Rules BatchJob::rules_for(const Record& record) const {
  Rules found = rules_in(record.tags, rules);
  if (!follows_rule_set_tag) found = found.under(rules.set);
  if (!follows_move_limit_tag) found.move_limit = rules.move_limit;
  return found;
}

void BatchJob::use_own_search(const Network& own_network, int hash_megabytes) {
  network = &own_network;
  engine = builtin_identity(own_network);
  make_engine = [hash_megabytes] { return std::unique_ptr<Engine>(std::make_unique<BuiltinEngine>(hash_megabytes)); };
}

void study_item(BatchItem& item, std::unique_ptr<Engine>& engine, const BatchJob& job, const Signals& signals) {
  if (item.record.status() == Record::Status::refused) return;
  read_goal(item);
  auto fault = examine(item, engine, job, signals);
  if (fault && may_be_a_mishap(*fault) && !signals.stop) fault = examine(item, engine, job, signals);
  if (fault) item.engine_fault = {item.record.line, fault->message};
  if (item.review && job.book != nullptr) mark_book_moves(*item.review, item.record.game, *job.book);
  // What was found without a damaged table must not outlive its repair.
  if (job.tablebases != nullptr && !job.tablebases->faults().empty()) item.digest = RunDigest::unrepeatable();
}

void run_batch(const BatchJob& job, const Signals& signals) {
  std::mutex mutex;
  std::map<std::thread::id, std::unique_ptr<Engine>> engines;
  const auto own_engine = [&]() -> std::unique_ptr<Engine>& {
    const std::lock_guard lock(mutex);
    return engines[std::this_thread::get_id()];
  };
  const auto work = [&](BatchItem& item) { study_item(item, own_engine(), job, signals); };
  run_ordered_pipeline<BatchItem>(job.threads, signals, job.read, work, job.write);
}

}  // namespace chuhe
