#include "api/perft_json.hpp"

#include <limits>

#include "core/fen.hpp"
#include "core/refusal.hpp"
#include "engines/outside/perft_wording.hpp"
#include "search/perft/work_plan.hpp"

namespace chuhe {
namespace {

// Past 64 bits, the digits go in a string.
Json nodes_json(NodeCount nodes) {
  if (nodes > std::numeric_limits<std::uint64_t>::max()) return fmt::format("{}", nodes);
  return static_cast<std::uint64_t>(nodes);
}

Json count_json(const PerftRun& run, const Position& position, int depth, NodeCount nodes) {
  return {{"fen", to_fen(position)},    {"depth", depth},
          {"nodes", nodes_json(nodes)}, {"nodes_text", fmt::format("{}", nodes)},
          {"seconds", run.seconds},     {"hashed", run.perft.is_hashed()}};
}

Json difference_json(const PerftRun& run, const PerftComparison& comparison) {
  if (!comparison.difference) return nullptr;
  const PerftDifference& difference = *comparison.difference;
  Json path = Json::array();
  for (const Move move : comparison.path()) path.push_back(write_wire_move(move, run.ranks));
  return {{"fen", to_fen(difference.game.position())},
          {"path", std::move(path)},
          {"kind", KeyedArray<PerftDifference::Kind, const char*, 4>{"missing", "extra", "miscounted",
                                                                     "total"}[difference.kind]},
          {"move", difference.move ? Json(write_wire_move(difference.move, run.ranks)) : Json()},
          {"rule", rule_at_stake(difference, run.ranks).in(run.language)}};
}

Json failures_json(const PerftRun& run, const PerftSuiteResult& result) {
  Json failures = Json::array();
  for (const PerftSuiteResult::Failure& failure : result.failures) {
    Json json = Json::object();
    if (const auto& mismatch = failure.mismatch) {
      json = {{"fen", mismatch->fen},
              {"depth", mismatch->depth},
              {"expected", mismatch->expected},
              {"nodes", nodes_json(mismatch->counted)}};
    } else if (const auto& comparison = failure.comparison) {
      json = {{"fen", to_fen(comparison->game.position())},
              {"depth", comparison->depth},
              {"nodes", nodes_json(comparison->our_nodes)},
              {"engine_nodes", comparison->their_nodes},
              {"difference", difference_json(run, *comparison)}};
    }
    json.update({{"line", failure.line}, {"error", failure.message.in(run.language)}});
    failures.push_back(std::move(json));
  }
  return failures;
}

}  // namespace

void refuse_overflow(const PerftCounts& total, int depth) {
  if (total.nodes != kCountOverflow) return;
  throw Refusal{phrase("the count at depth {} is too large: a part of it does not fit in 64 bits",
                       "深度 {} 的节点数太大：其中一部分就超出了 64 位整数", depth)};
}

Json perft_json(const PerftRun& run, const Position& position, int depth, const PerftCounts& total) {
  const Perft::Options& options = run.perft.options();
  Json json = count_json(run, position, depth, total.nodes);
  json["threads"] = run.perft.threads();
  if (options.shard.count > 1) {
    json.update(
        {{"shard", options.shard.number}, {"shards", options.shard.count}, {"plan_version", kPerftPlanVersion}});
  }
  if (options.with_stats) json.update({{"captures", total.captures}, {"checks", total.checks}, {"mates", total.mates}});
  return json;
}

Json perft_divide_json(const PerftRun& run, const PerftResult& result) {
  Json json = Json::object();
  for (const auto& [move, counts] : result.by_move) json[write_wire_move(move, run.ranks)] = nodes_json(counts.nodes);
  return json;
}

Json perft_comparison_json(const PerftRun& run, const PerftComparison& comparison, const std::string& engine) {
  Json json = count_json(run, comparison.game.position(), comparison.depth, comparison.our_nodes);
  json.update({{"engine", engine},
               {"engine_nodes", comparison.their_nodes},
               {"totals_only", comparison.is_by_totals},
               {"difference", difference_json(run, comparison)}});
  return json;
}

Json perft_suite_json(const PerftRun& run, const PerftSuiteResult& result) {
  return {
      {"depth", result.depth_reached},   {"nodes", nodes_json(result.nodes)}, {"seconds", run.seconds},
      {"hashed", run.perft.is_hashed()}, {"threads", run.perft.threads()},    {"positions", result.positions},
      {"passed", result.counts_right},   {"failed", result.failures.size()},  {"failures", failures_json(run, result)}};
}

Json perft_suite_comparison_json(const PerftRun& run, const PerftSuiteResult& result, const std::string& engine) {
  Json json = result.comparison ? perft_comparison_json(run, *result.comparison, engine) : Json{{"engine", engine}};
  json.update({{"positions", result.positions},
               {"passed", result.positions_agreed},
               {"engine_failed", result.partner_has_failed},
               {"skipped", result.positions_skipped},
               {"failed", result.failures.size()},
               {"failures", failures_json(run, result)}});
  return json;
}

}  // namespace chuhe
