#include "study/json.hpp"

#include "core/fen.hpp"
#include "core/notation/read_move.hpp"
#include "core/rules/judge.hpp"
#include "core/text/unicode.hpp"
#include "database/openings/opening_names.hpp"
#include "engines/dialect.hpp"
#include "eval/win_model.hpp"
#include "search/line_odds.hpp"
#include "search/parameters.hpp"
#include "search/rule_win.hpp"
#include "study/game_words.hpp"

namespace chuhe {
namespace {

Json line_json(const Line& line, const Board& board) {
  constexpr KeyedArray<Outlook, const char*, 6> kKeywords{"red_wins", "red_better",   "level",
                                                          "drawn",    "black_better", "black_wins"};
  const Score score = line.score.flipped_for(board.side_to_move());
  const Odds odds = odds_of(line, board, Side::red);
  const auto [red, draw, black] = odds.in_parts(1000);
  Json json{{"move", to_iccs(line.moves.front())},
            {"score", score_json(score)},
            {"wdl", {{"red", red / 1000.0}, {"draw", draw / 1000.0}, {"black", black / 1000.0}}},
            {"verdict", kKeywords[outlook_of(odds)]},
            {"depth", line.depth},
            {"pv", moves_json(line.moves)}};
  if (line.bound == Bound::lower || line.bound == Bound::upper) {
    json["bound"] = (line.bound == Bound::lower) == (board.side_to_move() == Side::red) ? "lower" : "upper";
  }
  return json;
}

}  // namespace

std::string_view item_text_in(std::string_view line) {
  line = trim(line);
  if (line.ends_with(',')) line.remove_suffix(1);
  return line == "[" || line == "]" || line == "[]" ? "" : line;
}

Json record_heading_json(const Record& record, Language language) {
  Json json = record_json(record, language);
  for (const char* field : {"moves", "final_fen", "result", "comments", "marks", "variations"}) json.erase(field);
  return json;
}

Json score_json(Score score) {
  if (!score.is_decisive()) return {{"cp", score.value()}};
  // "mate": 0, after the mating move, has no sign to tell the winner by.
  const char* winner = score.is_win() ? "red" : "black";
  if (score.is_mate()) {
    return score.moves_to_end() == 0 ? Json{{"mate", 0}, {"winner", winner}} : Json{{"mate", score.moves_to_end()}};
  }
  return {{"cp", reported_centipawns(score)}, {"by_rule", true}, {"winner", winner}};
}

// JSON does not say how far off a win by rule is, nor who makes the last move of a mate; nothing shown depends on it.
Score score_of_json(const Json& json) {
  const Side winner = json.value("winner", "red") == "red" ? Side::red : Side::black;
  if (json.value("by_rule", false)) return Score::rule_win_in(1).flipped_for(winner);
  if (!json.contains("mate")) return Score::estimate(json.at("cp"));
  const int moves = std::clamp(json["mate"].get<int>(), -kMaxPly * 4, kMaxPly * 4);
  return Score::mate_in(std::max(2 * std::abs(moves) - 1, 0)).flipped_for(moves < 0 ? Side::black : winner);
}

std::vector<Move> line_of_json(const Json& moves, Board board) {
  std::vector<Move> line;
  for (const Json& name : moves) {
    const auto move = read_move(board, scan_move(to_utf32(name.get<std::string>())).value().move);
    if (!move) throw std::invalid_argument(move.error().english);
    board.play(line.emplace_back(*move));
  }
  return line;
}

Json engine_json(const EngineIdentity& engine, const Limits& limits) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json json{{"name", engine.name},           {"version", or_null(engine.version)},
            {"signature", engine.signature}, {"network", or_null(engine.network)},
            {"options", Json::object()},     {"limits", Json::object()}};
  for (const auto& [option, value] : engine.options) json["options"][option] = value;
  if (limits.depth) json["limits"]["depth"] = *limits.depth;
  if (limits.nodes) json["limits"]["nodes"] = *limits.nodes;
  if (limits.time) json["limits"]["milliseconds"] = limits.time->count();
  return json;
}

Json opening_json(const Game& game) {
  const Opening* opening = opening_of(game);
  if (opening == nullptr) return nullptr;
  const std::string code = opening->ecco.to_text();
  const Phrase name = opening->name();
  return {{"volume", code.substr(0, 1)}, {"ecco", code}, {"en", name.english}, {"zh", name.chinese}};
}

Json verdict_json(const std::optional<Verdict>& verdict, Language language) {
  if (!verdict) {
    return {
        {"result", "*"}, {"rule", nullptr}, {"reason", Phrase{"The game is not over", "棋局尚未结束"}.in(language)}};
  }
  return {{"result", result_text(verdict->winner)},
          {"rule", keyword_of(verdict->termination)},
          {"reason", describe(*verdict).in(language)}};
}

Json analysis_json(const Game& game, const Rules& rules, const Analysis& analysis, Language language) {
  Json lines = Json::array();
  for (const Line& line : analysis.lines) lines.push_back(line_json(line, game.position().board()));
  Json json{{"fen", to_fen(game.position())},
            {"best", analysis.best() ? Json(to_iccs(analysis.best())) : Json()},
            {"depth", analysis.depth()},
            {"nodes", analysis.nodes},
            {"lines", std::move(lines)}};
  if (const auto verdict = judge(game, rules)) json.update(verdict_json(verdict, language));
  return json;
}

Json worded_analysis_json(const Game& game, const Rules& rules, const Analysis& analysis, Notation notation,
                          Language language) {
  const Board& board = game.position().board();
  Json json = analysis_json(game, rules, analysis, language);
  for (std::size_t index = 0; const Line& line : analysis.lines) {
    const Score score = line.score.flipped_for(board.side_to_move());
    Json& entry = json["lines"][index++];
    entry.update({{"san", write_line(board, line.moves, notation)},
                  {"text", short_score(score).in(language)},
                  {"words", describe_score(line, board).in(language)},
                  {"points", std::lround(expected_points(score))}});
    if (const auto reason = describe_rule_win(game, line, rules)) entry["reason"] = reason->in(language);
  }
  return json;
}

}  // namespace chuhe
