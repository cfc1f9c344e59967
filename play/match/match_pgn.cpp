#include "play/match/match.hpp"
#include "records/text/pgn_writer.hpp"

namespace chuhe {
namespace {

std::string comment_for(const EngineGame::Thought& thought) {
  if (!thought.score) return fmt::format("{:.3f}s", thought.time.count());
  const Score score = *thought.score;
  const std::string value = score.is_mate()
                                ? fmt::format("{}M{}", score.is_win() ? '+' : '-', std::abs(score.moves_to_end()))
                            : score.is_by_rule() ? fmt::format("{}rule", score.is_win() ? '+' : '-')
                                                 : fmt::format("{:+.2f}", score.value() / 100.0);
  return fmt::format("{}/{} {:.3f}s", value, thought.depth, thought.time.count());
}

}  // namespace

std::string to_pgn(const Match& match, const MatchGame& game, Notation notation) {
  const EngineGame& play = game.play;
  Record record{.game = play.game, .result = std::string(result_text(play.winner))};
  record.tags.add("Event", "chuhe match");
  record.tags.add("Round", std::to_string(game.number + 1));
  for (const Side side : kSides) {
    const Contestant& player = match.players[side == game.side_of_first_player() ? 0 : 1];
    const std::string colour = side == Side::red ? "Red" : "Black";
    record.tags.add(colour, player.name);
    if (player.allowance.clock) record.tags.add(colour + "TimeControl", player.allowance.clock->to_text());
  }
  record.tags.add("Termination", std::string(keyword_of(play.termination)));
  record.tags.add("Reason", play.reason.english);
  for (int node = play.opening_plies(); const EngineGame::Thought& thought : play.thoughts) {
    record.tree[++node].remark.comment = comment_for(thought);
  }
  return to_pgn(record, notation);
}

}  // namespace chuhe
