// The moves that a book has for a position.

#include <cmath>

#include "api/routes.hpp"
#include "core/fen.hpp"
#include "study/json.hpp"

namespace chuhe::api {
namespace {

Json score_percent(const BookMove& move) {
  const double finished = 1.0 * move.wins + move.draws + move.losses;
  return finished == 0 ? Json() : Json(std::round(1000 * (move.wins + move.draws / 2.0) / finished) / 10);
}

}  // namespace

// A move's share is of the games, or in a book that has none, of the weight.
Json answer_book(Context& context, const Request& request) {
  const Book& book = context.settings.book_to_browse ? *context.settings.book_to_browse : Book::builtin();
  const Game game = request.game();
  const std::vector<BookMove> moves = book.moves(game.position().board());
  const auto size_of = [](const BookMove& each) { return each.games > 0 ? each.games : each.weight; };
  double total = 0;
  for (const BookMove& each : moves) total += size_of(each);
  Json list = Json::array();
  for (const BookMove& each : moves) {
    Game next = game;
    next.play(each.move);
    list.push_back({{"move", to_iccs(each.move)},
                    {"san", write_move(game.position().board(), each.move, request.notation())},
                    {"share", std::round(1000 * size_of(each) / std::max(total, 1.0)) / 10},
                    {"weight", each.weight},
                    {"games", each.games},
                    {"wins", each.wins},
                    {"draws", each.draws},
                    {"losses", each.losses},
                    {"score", score_percent(each)},
                    {"opening", opening_json(next)},
                    {"examples", each.examples}});
  }
  return {{"fen", to_fen(game.position())},
          {"opening", opening_json(game)},
          {"players", book.players()},
          {"moves", std::move(list)}};
}

}  // namespace chuhe::api
