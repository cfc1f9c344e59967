#include "study/tablebase_answers.hpp"

#include "core/fen.hpp"
#include "core/notation/write_move.hpp"
#include "core/text/names.hpp"

namespace chuhe {
namespace {

Json value_json(TableValue value, Side side, MoveLimitStatus status, Language language) {
  const Side winner = value.is_win() ? side : opponent(side);
  Json json{
      {"outcome", value.is_win()                ? "win"
                  : value.is_loss()             ? "loss"
                  : value == TableValue::draw() ? "draw"
                                                : "unknown"},
      {"result",
       value == TableValue::unknown() ? "*" : result_text(value.is_decided() ? std::optional(winner) : std::nullopt)},
      {"plies", value.is_mate() ? Json(value.distance()) : Json()},
      {"mate", value.is_mate() ? Json(Score::mate_in(value.distance()).flipped_for(winner).moves_to_end()) : Json()},
      {"text", describe(value, side, status).in(language)}};
  if (value.is_decided()) {
    json["move_limit"] = KeyedArray<MoveLimitStatus, const char*, 3>{"too_slow", "doubtful", "in_time"}[status];
  }
  return json;
}

}  // namespace

Phrase describe(TableValue value, Side side, MoveLimitStatus status) {
  if (value == TableValue::draw()) return {"Draw", "和棋"};
  if (!value.is_decided()) {
    return {"Unknown: a draw, unless it takes a forbidden chase to hold it", "未知：除非守和要靠长捉，否则是和棋"};
  }
  const Side winner = value.is_win() ? side : opponent(side);
  const Phrase limit =
      status == MoveLimitStatus::too_slow ? Phrase{", but too slowly for the move limit", "，但会先到自然限着而判和"}
      : status == MoveLimitStatus::doubtful ? Phrase{", if the move limit allows", "（但可能受自然限着影响）"}
                                            : Phrase{};
  if (!value.is_mate()) {
    return phrase("{} wins, as {} can hold out only by perpetual check{}", "{}胜，因为{}只有长将才能守住{}",
                  name_of(winner), name_of(opponent(winner)), limit);
  }
  if (value.distance() == 0) return phrase("{} has won", "{}胜", name_of(winner));
  return phrase("{} mates in {}{}", "{} {} 步杀{}", name_of(winner), Score::mate_in(value.distance()).moves_to_end(),
                limit);
}

Json probe_json(const Tablebases& tablebases, const Position& position, const Rules& rules, Language language) {
  const auto moves = tablebases.rate_moves(position.board());
  if (!moves) return nullptr;
  const Side side = position.side_to_move();
  MoveLimitJudge judge(tablebases, rules);
  Json json{{"fen", to_fen(position)}, {"ending", Endgame::of(position.board()).name()}};
  json.update(value_json(*tablebases.probe(position.board()), side, judge.status_of(position), language));
  json["pv"] = moves_json(tablebases.main_line(position.board()));
  json["moves"] = Json::array();
  for (const auto& [move, value] : *moves) {
    json["moves"].push_back({{"move", to_iccs(move)}});
    json["moves"].back().update(value_json(value, side, judge.status_of(position.after(move)), language));
  }
  return json;
}

}  // namespace chuhe
