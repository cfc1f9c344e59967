// A position, its legal moves, and who has won by which rule.

#include "api/routes.hpp"
#include "core/fen.hpp"
#include "core/rules/judge.hpp"
#include "core/rules/rule_sets.hpp"
#include "core/rules/ruling.hpp"
#include "core/text/names.hpp"
#include "study/json.hpp"
#include "study/motifs/telling.hpp"

namespace chuhe::api {
namespace {

Json loop_move_json(const Game& game, const Ruling::LoopMove& looped, const Request& request) {
  const Board& before = game.position_at(looped.ply).board();
  const Board& after = game.position_at(looped.ply + 1).board();
  const Move move = game.moves()[looped.ply];
  Json chases = Json::array();
  for (const Chase& chase : looped.conduct.chases) {
    chases.push_back({{"attacker", kind_of(after.at(chase.attacker)).english},
                      {"from", name_of(chase.attacker)},
                      {"target", kind_of(after.at(chase.target)).english},
                      {"on", name_of(chase.target)},
                      {"direct", chase.direct}});
  }
  const char* kind = looped.conduct.checks ? "check" : chases.empty() ? "idle" : "chase";
  return {{"ply", looped.ply + 1},
          {"side", keyword_of(before.side_to_move())},
          {"move", to_iccs(move)},
          {"san", write_move(before, move, request.notation())},
          {"kind", kind},
          {"chases", std::move(chases)},
          {"text", request.say(describe(game, looped))}};
}

Json ruling_json(const Game& game, const Rules& rules, const Ruling& ruling, const Request& request) {
  Json json = verdict_json(ruling.verdict, request.language());
  json["ply"] = ruling.ply;
  json["loop"] = Json::array();
  for (const Ruling::LoopMove& move : ruling.loop) json["loop"].push_back(loop_move_json(game, move, request));
  if (!ruling.loop.empty()) json["loop_rule"] = request.say(describe(rules.repetition));
  if (ruling.threatened) json["if_repeated"] = verdict_json(ruling.threatened, request.language());
  json.update(board_json(game, rules, request));
  return json;
}

}  // namespace

Json motifs_json(const Board& start, std::span<const Move> moves, const Request& request) {
  Json json{{"motifs", Json::array()}, {"motif_names", Json::array()}};
  for (const Motif motif : telling_motifs(start, moves)) {
    json["motifs"].push_back(keyword_of(motif));
    json["motif_names"].push_back(request.say(name_of(motif)));
  }
  return json;
}

Json board_json(const Game& game, const Rules& rules, const Request& request) {
  const Position& position = game.position();
  Json legal = Json::array();
  for (const Move move : judge(game, rules) ? MoveList{} : legal_moves(position.board())) {
    legal.push_back({{"move", to_iccs(move)}, {"san", write_move(position.board(), move, request.notation())}});
  }
  return {{"fen", to_fen(position)},
          {"start", to_fen(game.start())},
          {"moves", moves_json(game.moves())},
          {"san", write_line(game.start().board(), game.moves(), request.notation())},
          {"turn", keyword_of(position.side_to_move())},
          {"check", position.in_check()},
          {"opening", opening_json(game)},
          {"legal", std::move(legal)}};
}

// Players often go on past an ending that nobody claimed, so the board is that after the last move.
Json answer_position(Context& context, const Request& request) {
  const Game game = request.game();
  const Rules rules = request.rules(context.settings.rules);
  const Ruling ruling = rule_on(game, rules);
  Json json = ruling_json(game, rules, ruling, request);
  if (ruling.ply < game.plies()) json["played_on"] = verdict_json(judge(game, rules), request.language());
  return json;
}

Json answer_judge(Context& context, const Request& request) {
  Game game = request.game();
  const Rules rules = request.rules(context.settings.rules);
  const Ruling ruling = rule_on(game, rules);
  while (game.plies() > ruling.ply) game.undo();
  Json json = ruling_json(game, rules, ruling, request);
  json.update(motifs_json(game.start().board(), game.moves(), request));
  return json;
}

}  // namespace chuhe::api
