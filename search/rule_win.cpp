#include "search/rule_win.hpp"

#include "core/rules/judge.hpp"
#include "core/text/names.hpp"

namespace chuhe {

std::optional<Phrase> describe_rule_win(const Game& game, const Line& line, const Rules& rules) {
  const Side winner =
      line.score > Score::draw() ? game.position().side_to_move() : opponent(game.position().side_to_move());
  if (std::abs(line.score.value()) == Score::kLargestEstimate) {
    return phrase("{} seems to have nothing but a forbidden repetition, though this is not proved",
                  "{}看来只剩违例的循环着法，但尚未得到证明", name_of(opponent(winner)));
  }
  if (!line.score.is_by_rule()) return std::nullopt;
  Game played_out = game;
  for (const Move move : line.moves) played_out.play(move);
  // A line that ends in a tablebase stops before the loop closes.
  const auto verdict = verdict_by_rule(played_out, rules);
  const Phrase offence =
      offence_of(verdict && verdict->winner == winner ? verdict->termination : Termination::repetition);
  return phrase("{} wins by rule: {} has nothing but {}", "{}胜：{}只能{}，违例判负", name_of(winner),
                name_of(opponent(winner)), offence);
}

}  // namespace chuhe
