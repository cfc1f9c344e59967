#include "cli/output/json.hpp"

#include "core/fen.hpp"
#include "core/notation/write_move.hpp"
#include "core/rules/judge.hpp"
#include "engines/dialect.hpp"

namespace chuhe {

std::string to_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

Json score_json(Score score) {
  if (!score.is_decisive()) return {{"cp", score.value()}};
  // "mate": 0, after the mating move, has no sign to tell the winner by.
  const char* winner = score.is_win() ? "red" : "black";
  if (score.is_mate()) {
    return score.moves_to_end() == 0 ? Json{{"mate", 0}, {"winner", winner}} : Json{{"mate", score.moves_to_end()}};
  }
  return {{"cp", reported_centipawns(score)}, {"by_rule", true}, {"winner", winner}};
}

Json moves_json(std::span<const Move> moves) {
  Json list = Json::array();
  for (const Move move : moves) list.push_back(to_iccs(move));
  return list;
}

Json verdict_json(const std::optional<Verdict>& verdict, Language language) {
  if (!verdict) {
    return {
        {"result", "*"}, {"rule", nullptr}, {"reason", Phrase{"The game is not over", "棋局尚未结束"}.in(language)}};
  }
  return {{"result", result_text(verdict->winner)},
          {"rule", keyword_of(verdict->ending)},
          {"reason", describe(*verdict).in(language)}};
}

Json analysis_json(const Game& game, const Rules& rules, const Analysis& analysis, Language language) {
  Json lines = Json::array();
  for (const Line& line : analysis.lines) {
    lines.push_back({{"move", to_iccs(line.moves.front())},
                     {"score", score_json(line.score.flipped_for(game.position().side_to_move()))},
                     {"depth", line.depth},
                     {"pv", moves_json(line.moves)}});
  }
  Json json{{"fen", to_fen(game.position())},
            {"best", analysis.best() ? Json(to_iccs(analysis.best())) : Json()},
            {"depth", analysis.depth()},
            {"nodes", analysis.nodes},
            {"lines", std::move(lines)}};
  if (const auto verdict = judge(game, rules)) json.update(verdict_json(verdict, language));
  return json;
}

}  // namespace chuhe
