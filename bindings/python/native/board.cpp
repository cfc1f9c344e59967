// A game in progress. None of this goes through JSON, since programs call it millions of times.

#include "core/diagram.hpp"
#include "core/fen.hpp"
#include "core/notation/move_list.hpp"
#include "core/position_text.hpp"
#include "core/rules/judge.hpp"
#include "exchange.hpp"

namespace chuhe::python {
namespace {

const Board& board_of(const Game& game) { return game.position().board(); }

std::vector<int> numbers_of(const auto& moves) {
  std::vector<int> numbers(moves.size());
  std::transform(moves.begin(), moves.end(), numbers.begin(), number_of);
  return numbers;
}

int read_one_move(const Game& game, const nb::str& typed) {
  return number_of(api::one_move(board_of(game), utf8_of(typed)));
}

int read_coordinates(const nb::str& typed) {
  const std::u32string text = plain_form(trim(utf8_of(typed)));
  const auto scanned = scan_move(text);
  const auto* points =
      scanned && scanned->length == text.size() ? std::get_if<CoordinateMove>(&scanned->move) : nullptr;
  if (const auto move = points != nullptr ? move_between(*points, RankBase::zero) : std::nullopt) {
    return number_of(*move);
  }
  throw Refusal{phrase("\"{}\" is not a move like h2e2, with files from a to i and ranks from 0 to 9",
                       "“{}”不是 h2e2 这样的着法：纵线是 a 到 i，横线是 0 到 9", excerpt(to_utf8(text)))};
}

int last_move_of(const Game& game) {
  if (game.plies() == 0) throw nb::index_error(Phrase{"no move was made", "还没有走过棋"}.in(chosen_language).c_str());
  return number_of(game.moves().back());
}

int take_last_move(Game& game) {
  const int last = last_move_of(game);
  game.undo();
  return last;
}

// The rule, whether Red won, and the reason.
nb::object outcome_of(const Game& game, const Rules& rules) {
  const auto verdict = judge(game, rules);
  if (!verdict) return nb::none();
  const auto has_red_won = verdict->winner ? std::optional(verdict->winner == Side::red) : std::nullopt;
  return nb::make_tuple(str_of(keyword_of(verdict->termination)), has_red_won, str_of(describe(*verdict)));
}

nb::str result_of(std::optional<bool> has_red_won) {
  if (!has_red_won) return str_of(result_text(std::nullopt));
  return str_of(result_text(*has_red_won ? Side::red : Side::black));
}

std::string letters_of(const Game& game) {
  std::string letters;
  for (const Square square : kSquares) {
    const Piece piece = board_of(game).at(square);
    letters += piece ? fen_letter(piece) : '.';
  }
  return letters;
}

Game transformed(const Game& game, bool swaps_colours) {
  const Board board = swaps_colours ? board_of(game).colours_swapped() : board_of(game).mirrored();
  return Game(or_refuse(Position::from(setup_of(board, game.position()))));
}

void bind_moves(nb::class_<Game>& type) {
  type.def("moves", [](const Game& game) { return numbers_of(game.moves()); })
      .def("legal_moves", [](const Game& game) { return numbers_of(legal_moves(board_of(game))); })
      .def("count_legal_moves", [](const Game& game) { return count_legal_moves(board_of(game)); })
      .def("is_legal", [](const Game& game, int move) { return is_legal(board_of(game), move_numbered(move)); })
      .def("gives_check",
           [](const Game& game, int move) {
             return gives_check(board_of(game), legal_move_numbered(board_of(game), move));
           })
      .def("push",
           [](Game& game, int move) { api::play_within_limit(game, legal_move_numbered(board_of(game), move)); })
      .def("last_move", last_move_of)
      .def("pop", take_last_move)
      .def("after", [](const Game& game, const nb::str& moves) { return or_refuse(play_moves(game, utf8_of(moves))); })
      .def("read_move", read_one_move)
      .def("write_move", [](const Game& game, int move, Notation notation) {
        return write_move(board_of(game), legal_move_numbered(board_of(game), move), notation);
      });
}

void bind_position(nb::class_<Game>& type) {
  type.def("fen", [](const Game& game) { return to_fen(game.position()); })
      .def("start_fen", [](const Game& game) { return to_fen(game.start()); })
      .def("letters", letters_of)
      .def("is_reds_turn", [](const Game& game) { return game.position().side_to_move() == Side::red; })
      .def("move_number", [](const Game& game) { return game.position().move_number(); })
      .def("counted_plies", [](const Game& game) { return game.position().counted_plies(); })
      .def("key", [](const Game& game) { return game.position().key(); })
      .def("is_check", [](const Game& game) { return game.position().in_check(); })
      .def("outcome", outcome_of)
      .def("transformed", transformed)
      .def("diagram", [](const Game& game, bool is_chinese) {
        return draw_board(board_of(game), {.script = is_chinese ? std::optional(Script::simplified) : std::nullopt});
      });
}

}  // namespace

void bind_board(nb::module_& module) {
  nb::enum_<Notation> notations(module, "Notation");
  for (const Notation notation : kNotations) notations.value(std::string(keyword_of(notation)).c_str(), notation);
  module.def("read_notation", [](const std::string& fields) { return request_of(fields).notation(); });

  const nb::class_<Rules> rules(module, "Rules");
  module.def("read_rules", [](const std::string& fields) { return request_of(fields).rules({}); });

  nb::class_<Game> type(module, "Line");
  type.def("copy", [](const Game& game) { return game; });
  bind_moves(type);
  bind_position(type);
  module.def("read_position", [](const nb::str& text) { return or_refuse(parse_position(utf8_of(text))); });
  module.def("result_text", result_of, nb::arg("winner").none());
  module.def("read_coordinates", read_coordinates);
}

}  // namespace chuhe::python
