// The starter set of puzzles, and checking a solver's move.

#include "embedded/puzzles.hpp"
#include "api/routes.hpp"
#include "play/puzzle.hpp"

namespace chuhe::api {

Json answer_puzzles(Context& context, const Request& request) {
  const Request file(Json{{"name", "puzzles"},
                          {"text", std::string(embedded::puzzles())},
                          {"lang", request.field("lang")},
                          {"notation", request.field("notation")}});
  return prepare_import(context, file).run({}, {});
}

Task prepare_puzzle_check(Context& context, const Request& request) {
  static constexpr Milliseconds kLongestCheck{20'000};
  const SearchRequest search{.game = request.game(),
                             .rules = request.rules(context.settings.rules),
                             .network = &context.network(),
                             .tablebases = context.tablebases.current()};
  const auto mate = static_cast<int>(request.number("mate", 0, 100).value_or(0));
  const int moves_left = mate - (search.game.plies() + 1) / 2;
  if (search.game.plies() % 2 == 0 || (mate > 0 && moves_left < 0)) {
    throw Refusal{{"moves should end with one of the solver's, within the puzzle's length",
                   "moves 应以解题方的着法结束，且不超过题目的步数"}};
  }
  return {
      Work::puzzle, true, [=, hash = context.settings.hash_megabytes](const Signals& signals, const Progress&) {
        const auto answer = mate > 0
                                ? check_mating_move(search.game, search.rules, moves_left, kLongestCheck, signals, hash)
                                : check_better_move(search, signals);
        if (!answer) {
          throw Refusal{Refusal::Kind::unavailable,
                        {"this move could not be judged in time; it may be right", "来不及判断这步棋；它也可能是对的"}};
        }
        Json json{{"right", answer->is_right},
                  {"solved", answer->is_solved},
                  {"reply", answer->reply ? Json(to_iccs(answer->reply)) : Json()}};
        if (answer->is_solved) json.update(motifs_json(search.game.start().board(), search.game.moves(), request));
        return json;
      }};
}

}  // namespace chuhe::api
