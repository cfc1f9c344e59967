#include "play/match/standings.hpp"

namespace chuhe {

void Standings::add(const MatchGame& game) {
  const EngineGame& play = game.play;
  const int half_points = half_points_of(play.winner, game.side_of_first_player());
  for (Tallies* tallies : {&total_, &by_termination_[play.termination]}) {
    ++(half_points == 2 ? tallies->wins : half_points == 1 ? tallies->draws : tallies->losses);
  }
  for (int ply = play.opening_plies(); const EngineGame::Thought& thought : play.thoughts) {
    Effort& effort = effort_[play.game.position_at(ply++).side_to_move() == game.side_of_first_player() ? 0 : 1];
    effort.nodes += thought.nodes;
    effort.time += thought.time;
  }

  const bool by_rule = play.termination == MatchTermination::repetition_rule;
  const auto [partner, is_first] = awaiting_partner_.try_emplace(game.number / 2, HalfPair{half_points, by_rule});
  if (is_first) return;
  pairs_.add(half_points + partner->second.half_points);
  if (!by_rule && !partner->second.by_rule) pairs_without_rule_wins_.add(half_points + partner->second.half_points);
  awaiting_partner_.erase(partner);
}

}  // namespace chuhe
