// The games behind JavaScript's Board, each in a slot that board.js hands out. Moves travel as Move::bits(), and the
// functions that a loop over moves calls take no JSON.

#include "api/board_moves.hpp"
#include "bindings/wasm/exchange.hpp"
#include "core/diagram.hpp"
#include "core/fen.hpp"
#include "core/rules/judge.hpp"
#include "study/json.hpp"

namespace chuhe::wasm {
namespace {

std::vector<Game> games;
// The moves, and then Move{}.
std::array<Move, kMaxMoves + 1> listed_moves;

const Board& board_in(int slot) { return games[slot].position().board(); }

Move move_named(int slot, const api::Request& request) { return api::one_move(board_in(slot), request.text("move")); }

}  // namespace

CHUHE_EXPORT("setBoard") bool set_board(int slot) {
  return answer([slot](const api::Request& request) {
    request.rules({});  // a wrong name is refused now, and not at the game's end
    if (slot >= std::ssize(games)) games.resize(slot + 1);
    games[slot] = request.game();
    return Json{{"start", to_fen(games[slot].start())}, {"moves", moves_json(games[slot].moves())}};
  });
}

CHUHE_EXPORT("listMoves") const Move* list_moves(int slot) {
  *std::ranges::copy(legal_moves(board_in(slot)), listed_moves.begin()).out = Move{};
  return listed_moves.data();
}

CHUHE_EXPORT("nameMove") bool name_move(int bits) {
  return answer([bits](const api::Request&) { return to_iccs(Move::from_bits(bits)); });
}

// Returns false if it cannot be played; playText then says why.
CHUHE_EXPORT("playMove") bool play_move(int slot, int bits) {
  const Move move = Move::from_bits(bits);
  if (!api::has_room_for_move(games[slot]) || !is_legal(board_in(slot), move)) return false;
  games[slot].play(move);
  return true;
}

CHUHE_EXPORT("playText") bool play_text(int slot) {
  return answer([slot](const api::Request& request) {
    const Move move = move_named(slot, request);
    api::play_within_limit(games[slot], move);
    return move.bits();
  });
}

CHUHE_EXPORT("undoMove") void undo_move(int slot) { games[slot].undo(); }

CHUHE_EXPORT("isCheck") bool is_check(int slot) { return games[slot].position().in_check(); }

CHUHE_EXPORT("isRedToMove") bool is_red_to_move(int slot) { return board_in(slot).side_to_move() == Side::red; }

CHUHE_EXPORT("writeMove") bool write_board_move(int slot) {
  return answer([slot](const api::Request& request) {
    return write_move(board_in(slot), move_named(slot, request), request.notation());
  });
}

CHUHE_EXPORT("writeFen") bool write_fen(int slot) {
  return answer([slot](const api::Request&) { return to_fen(games[slot].position()); });
}

CHUHE_EXPORT("listPieces") bool list_pieces(int slot) {
  return answer([slot](const api::Request&) {
    Json pieces = Json::object();
    for (const Square square : board_in(slot).occupied()) {
      pieces[name_of(square)] = std::string(1, fen_letter(board_in(slot).at(square)));
    }
    return pieces;
  });
}

CHUHE_EXPORT("drawBoard") bool draw(int slot) {
  return answer([slot](const api::Request& request) {
    const bool is_chinese = request.language() == Language::chinese;
    return draw_board(board_in(slot), {.script = is_chinese ? std::optional(Script::simplified) : std::nullopt});
  });
}

CHUHE_EXPORT("judgeBoard") bool judge_board(int slot) {
  return answer([slot](const api::Request& request) {
    const auto verdict = judge(games[slot], request.rules({}));
    return verdict ? verdict_json(verdict, request.language()) : Json();
  });
}

}  // namespace chuhe::wasm
