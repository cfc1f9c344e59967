#include "engines/outside/commands.hpp"

#include "core/fen.hpp"
#include "core/legal_moves.hpp"

namespace chuhe {
namespace {

std::string uci_time_words(const Limits& limits, Side to_move) {
  std::string words = limits.time ? fmt::format(" movetime {}", limits.time->count()) : "";
  if (!limits.clocks) return words;
  const auto& [red, black] = limits.clocks->values;
  words += fmt::format(" wtime {} btime {} winc {} binc {}", red.remaining.count(), black.remaining.count(),
                       red.increment.count(), black.increment.count());
  const int moves_to_go = (*limits.clocks)[to_move].moves_to_go;
  return moves_to_go > 0 ? words + fmt::format(" movestogo {}", moves_to_go) : words;
}

std::string ucci_time_words(const Limits& limits, Side to_move, int unit) {
  if (!limits.clocks) return limits.time ? fmt::format(" time {} movestogo 1", limits.time->count() / unit) : "";
  const auto words_for = [unit](const GameClock& clock, std::string_view prefix) {
    return fmt::format(" {}time {}", prefix, clock.remaining.count() / unit) +
           (clock.moves_to_go > 0 ? fmt::format(" {}movestogo {}", prefix, clock.moves_to_go)
                                  : fmt::format(" {}increment {}", prefix, clock.increment.count() / unit));
  };
  return words_for((*limits.clocks)[to_move], "") + words_for((*limits.clocks)[opponent(to_move)], "opp");
}

}  // namespace

std::string position_command(const Game& game, int first_ply, RankBase base) {
  std::string command =
      "position fen " + to_fen(game.position_at(first_ply)) + (first_ply < game.plies() ? " moves" : "");
  for (const Move move : game.moves().subspan(first_ply)) command += " " + write_wire_move(move, base);
  return command;
}

std::string go_command(const SearchRequest& request, Protocol protocol, RankBase base, bool in_milliseconds) {
  const Limits& limits = request.limits;
  const Position& position = request.game.position();
  const bool is_uci = protocol == Protocol::uci;
  std::string command = "go";
  if (limits.depth) command += fmt::format(" depth {}", *limits.depth);
  if (limits.nodes) command += fmt::format(" nodes {}", *limits.nodes);
  if (limits.mate) {
    command += is_uci ? fmt::format(" mate {}", *limits.mate) : fmt::format(" depth {}", 2 * *limits.mate);
  }
  command += is_uci ? uci_time_words(limits, position.side_to_move())
                    : ucci_time_words(limits, position.side_to_move(), in_milliseconds ? 1 : 1000);
  if (!limits.any()) command += is_uci ? " infinite" : " depth infinite";
  if (request.candidates.empty()) return command;

  std::string listed;
  for (const Move move : legal_moves(position.board())) {
    const bool is_candidate = std::count(request.candidates.begin(), request.candidates.end(), move) != 0;
    if (is_candidate == is_uci) listed += " " + write_wire_move(move, base);
  }
  return is_uci ? command + " searchmoves" + listed : "banmoves" + listed + "\n" + command;
}

}  // namespace chuhe
