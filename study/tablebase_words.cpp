#include "study/tablebase_words.hpp"

#include "core/text/names.hpp"

namespace chuhe {

Phrase name_of(const Endgame& endgame) {
  return {endgame.name(), fmt::format("{}（{}）", endgame.chinese_name(), endgame.name())};
}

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

}  // namespace chuhe
