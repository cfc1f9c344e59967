#include "play/match/match_json.hpp"

namespace chuhe {
namespace {

Json tallies_json(const Tallies& tallies) {
  return {{"wins", tallies.wins}, {"draws", tallies.draws}, {"losses", tallies.losses}};
}

Json elo_json(const PairTally& pairs) {
  const auto elo = pairs.elo();
  return {{"pairs", pairs.counts()},
          {"elo", elo ? Json(elo->difference) : Json()},
          {"elo_error", elo ? Json(elo->error) : Json()}};
}

}  // namespace

Json match_json(const Match& match, const MatchResult& result) {
  const Standings& standings = result.standings;
  Json json{{"players", {match.players[0].name, match.players[1].name}}, {"games", standings.total().games()}};
  json.update(tallies_json(standings.total()));
  json.update(elo_json(standings.pairs()));
  json["without_rule_wins"] = elo_json(standings.pairs_without_rule_wins());
  for (const MatchTermination termination : kTerminations) {
    json["ended_by"][std::string(keyword_of(termination))] = tallies_json(standings.by(termination));
  }
  json["nodes_per_second"] = {standings.effort(0).nodes_a_second(), standings.effort(1).nodes_a_second()};
  if (const auto& sprt = match.sprt) {
    json["sprt"] = {
        {"elo0", sprt->elo0},
        {"elo1", sprt->elo1},
        {"llr", standings.pairs().log_likelihood_ratio(sprt->elo0, sprt->elo1)},
        {"decision", KeyedArray<Sprt::Decision, const char*, 3>{"undecided", "failed", "passed"}[result.decision]}};
  }
  return json;
}

}  // namespace chuhe
