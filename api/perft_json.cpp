#include "api/perft_json.hpp"

#include "core/fen.hpp"
#include "core/notation/write_move.hpp"

namespace chuhe {
namespace {

Json count_json(const PerftRun& run, std::uint64_t nodes) {
  return {{"fen", to_fen(run.game.position())},
          {"depth", run.depth},
          {"nodes", nodes},
          {"seconds", run.seconds},
          {"hashed", run.perft.is_hashed()}};
}

Json difference_json(const PerftDifference& difference, int first_ply, Language language) {
  return {
      {"fen", to_fen(difference.game.position())},
      {"path", moves_json(difference.game.moves().subspan(first_ply))},
      {"kind", KeyedArray<PerftDifference::Kind, const char*, 3>{"missing", "extra", "miscounted"}[difference.kind]},
      {"move", to_iccs(difference.move)},
      {"rule", difference.rule.in(language)}};
}

Json failure_json(const PerftSuiteResult::Failure& failure, Language language) {
  Json json = Json::object();
  if (const auto& mismatch = failure.mismatch) {
    json = {{"fen", mismatch->fen},
            {"depth", mismatch->depth},
            {"expected", mismatch->expected},
            {"nodes", mismatch->counted}};
  }
  json.update({{"line", failure.line}, {"error", failure.message.in(language)}});
  return json;
}

}  // namespace

Json perft_json(const PerftRun& run, const PerftCounts& total) {
  Json json = count_json(run, total.nodes);
  json["threads"] = run.perft.threads();
  return json;
}

Json perft_stats_json(const PerftCounts& total) {
  return {{"captures", total.captures}, {"checks", total.checks}, {"mates", total.mates}};
}

Json perft_divide_json(const PerftResult& result) {
  Json json = Json::object();
  for (const auto& [move, counts] : result.by_move) json[to_iccs(move)] = counts.nodes;
  return json;
}

Json perft_comparison_json(const PerftRun& run, const PerftComparison& comparison, const std::string& engine,
                           Language language) {
  const auto& difference = comparison.difference;
  Json json = count_json(run, comparison.our_nodes);
  json.update({{"engine", engine},
               {"engine_nodes", comparison.their_nodes},
               {"difference", difference ? difference_json(*difference, run.game.plies(), language) : Json()}});
  return json;
}

Json perft_suite_json(const PerftSuiteResult& result, const Perft& perft, double seconds, Language language) {
  Json failures = Json::array();
  for (const auto& failure : result.failures) failures.push_back(failure_json(failure, language));
  return {{"depth", result.depth_reached},
          {"nodes", result.nodes},
          {"seconds", seconds},
          {"hashed", perft.is_hashed()},
          {"threads", perft.threads()},
          {"positions", result.positions},
          {"passed", result.counts_right},
          {"failed", result.failures.size()},
          {"failures", std::move(failures)}};
}

}  // namespace chuhe
