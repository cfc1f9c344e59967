#include "core/rules/ruling.hpp"

#include "core/rules/judge.hpp"
#include "core/text/names.hpp"

namespace chuhe {
namespace {

std::vector<Ruling::LoopMove> conduct_between(const Game& game, int first_ply, int last_ply) {
  std::vector<Ruling::LoopMove> moves;
  for (int ply = first_ply; ply < last_ply; ++ply) moves.push_back({ply, conduct_at(game, ply)});
  return moves;
}

}  // namespace

Ruling rule_on(const Game& game, const Rules& rules) {
  Game played(game.start());
  while (!judge(played, rules) && played.plies() < game.plies()) played.play(game.moves()[played.plies()]);
  Ruling ruling{judge(played, rules), played.plies(), {}, {}};

  if (const auto first_ply = loop_start(played); first_ply && ruling.verdict) {
    ruling.loop = conduct_between(played, *first_ply, ruling.ply);
  } else if (const auto previous = played.previous_occurrence(ruling.ply); previous && !ruling.verdict) {
    for (const Move move : game.moves().subspan(*previous)) played.play(move);
    ruling.threatened = judge_loop(played, *previous, rules.repetition);
    ruling.loop = conduct_between(played, *previous, ruling.ply);
  }
  return ruling;
}

Phrase describe(const Game& game, const Ruling::LoopMove& move) {
  if (move.conduct.checks) return {"check", "将"};
  const Board& board = game.position_at(move.ply + 1).board();
  std::optional<Phrase> words;
  for (const Chase& chase : move.conduct.chases) {
    const Phrase how =
        chase.direct ? Phrase{} : Phrase{", which only now it could take", "（原有的攻击到这一步才成立）"};
    const Phrase one = phrase("{} chases {}{}", "{}捉{}{}", name_at(board.at(chase.attacker), chase.attacker),
                              name_at(board.at(chase.target), chase.target), how);
    words = words ? phrase("{}; {}", "{}；{}", *words, one) : phrase("chase: {}", "捉：{}", one);
  }
  return words.value_or(Phrase{"idle", "闲"});
}

}  // namespace chuhe
