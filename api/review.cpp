// Reviewing games, and writing a review into its game. These are the steps that `batch` takes for each of its items.

#include "api/report_data.hpp"
#include "api/routes.hpp"
#include "records/rule_tags.hpp"
#include "study/batch/batch.hpp"
#include "study/game_words.hpp"
#include "study/review/annotate.hpp"
#include "study/review/effort.hpp"
#include "study/review/review_json.hpp"

namespace chuhe::api {
namespace {

BatchJob job_of(const Context& context, const Request& request) {
  const Settings& settings = context.settings;
  BatchJob job{.limits = request.limits({.time = settings.ceilings.time, .nodes = settings.ceilings.review_nodes}),
               .rules = request.rules(settings.rules),
               .follows_rule_set_tag = !request.has("rules"),
               .follows_move_limit_tag = !request.has("move_limit"),
               .store = settings.store.get(),
               .tablebases = context.tablebases.current(),
               .book = &context.book()};
  if (job.limits.any() && request.has("effort")) {
    throw Refusal{{"give effort or a limit, not both", "effort 和搜索限制只能给出一种"}};
  }
  if (!job.limits.any()) {
    const std::uint64_t nodes = nodes_of(request.keyword("effort", kEfforts, Effort::normal));
    job.limits.nodes = std::min<std::uint64_t>(nodes, settings.ceilings.review_nodes);
  }
  job.use_own_search(context.network(), settings.hash_megabytes.value_or(usual_batch_hash(job.limits)));
  return job;
}

std::optional<Rules> rules_of_review(const Json& review) {
  const bool has_rules = review.contains("rules") && review["rules"].is_string();
  return has_rules ? rules_of_text(review["rules"].get<std::string>()) : std::nullopt;
}

Json view_of(const Game& game, const GameReview& review, const Request& request) {
  return reviewed_game_data({.start = game.start(), .review = review}, request.notation(), request.language());
}

Json placeless_item_json(const BatchItem& item, const BatchJob& job, const Request& request) {
  Json json = item_json(item, job, request.notation(), request.language());
  for (const char* place_in_a_file : {"source", "index"}) json.erase(place_in_a_file);
  return json;
}

Json review_record(const Record& record, const BatchJob& job, const Request& request, const Signals& signals) {
  BatchItem item{.record = record};
  item.record.kind = Record::Kind::game;
  std::unique_ptr<Engine> engine;
  study_item(item, engine, job, signals);
  if (signals.stop || !item.review) {
    throw Refusal{Refusal::Kind::unavailable, {"the review was stopped before its end", "复盘还没完成就被停止了"}};
  }
  Json json = placeless_item_json(item, job, request);
  json["view"] = view_of(record.game, *item.review, request);
  return json;
}

Record record_in_list(const Json& items, std::size_t index, const Rules& usual) try {
  const Request item(items[index]);
  Record record = item.record();
  if (!item.has("game")) record.kind = Record::Kind::position;
  if (item.has("rules") || item.has("move_limit")) set_rule_tags(record.tags, item.rules(usual));
  return record;
} catch (const Refusal& refusal) {
  throw Refusal{refusal.kind, in_list(index, refusal.message)};
}

Json study_all(BatchJob job, const Request& request, const Signals& signals) {
  const Json& items = request.field("items");
  // A fault in the last must not show only after hours. The records would take too much memory to keep.
  for (std::size_t index = 0; index < items.size() && !signals.stop; ++index) record_in_list(items, index, job.rules);
  std::size_t next = 0;
  job.read = [&]() -> std::optional<BatchItem> {
    if (next == items.size()) return std::nullopt;
    return BatchItem{.record = record_in_list(items, next++, job.rules)};
  };
  Json answers = Json::array();
  job.write = [&](const BatchItem& item) { answers.push_back(placeless_item_json(item, job, request)); };
  run_batch(job, signals);
  return {{"items", std::move(answers)}};
}

}  // namespace

Task prepare_review(Context& context, const Request& request) {
  Record record = request.record();
  if (const int most = context.settings.ceilings.review_plies; record.game.plies() > most) {
    throw Refusal{phrase("a review takes at most {} plies", "复盘最多 {} 着", most)};
  }
  return {Work::review, true,
          [request, record = std::move(record), job = job_of(context, request)](
              const Signals& signals, const Progress&) { return review_record(record, job, request, signals); }};
}

Task prepare_batch(Context& context, const Request& request) {
  if (!request.field("items").is_array()) throw Refusal{{"items should be a list", "items 应为一个数组"}};
  BatchJob job = job_of(context, request);
  job.lines = static_cast<int>(request.number("lines", 1, context.settings.ceilings.lines).value_or(1));
  job.threads = context.settings.threads;
  return {Work::review, true,
          [request, job](const Signals& signals, const Progress&) { return study_all(job, request, signals); }};
}

Task prepare_annotate(Context& /*context*/, const Request& request) {
  return {Work::short_job, false, [request](const Signals&, const Progress&) {
            Record record = request.record();
            const auto review = review_of_json(request.field("review"), record.game);
            if (!review) throw Refusal{{"review should be a review of this game", "review 应为这局棋的复盘结果"}};
            if (const auto rules = rules_of_review(request.field("review"))) set_rule_tags(record.tags, *rules);
            const Json view = view_of(record.game, *review, request);
            Json json =
                shown_item_json(annotated(std::move(record), *review, request.notation(), request.language()), request);
            json["view"] = view;
            return json;
          }};
}

}  // namespace chuhe::api
