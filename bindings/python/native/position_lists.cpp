// Numbers for many positions at once, on several threads.

#include "core/legal_moves.hpp"
#include "core/position_text.hpp"
#include "exchange.hpp"
#include "platform/executor.hpp"
#include "search/searcher.hpp"

namespace chuhe::python {
namespace {

void for_each_position(const nb::list& fens, int threads, const Signals& signals,
                       const std::function<void(std::size_t index, Game game)>& work) {
  const std::vector<std::string> texts = utf8_of(fens);
  const WithoutGil unlocked;
  TbbExecutor(threads).share_out(texts.size(), [&](int /*thread*/, std::size_t index) {
    auto game = parse_position(texts[index]);
    if (!game) throw Refusal{api::in_list(index, game.error())};
    work(index, std::move(*game));
    return !signals.stop;
  });
}

std::vector<int> evaluate_all(const api::Settings& settings, const nb::list& fens, const Signals& signals) {
  std::vector<int> scores(fens.size());
  const Network* network = settings.network ? settings.network.get() : &Network::builtin();
  for_each_position(fens, settings.threads, signals, [&](std::size_t index, Game game) {
    const Side mover = game.position().side_to_move();
    scores[index] = static_evaluation({.game = std::move(game), .network = network}).flipped_for(mover).value();
  });
  return scores;
}

// _arrays.py gives NumPy the same layout.
struct ArrayRow {
  std::array<std::int16_t, kMaxMoves> moves;  // then -1
  PerSquare<std::int8_t> pieces;              // the type from 1, negative for Black
  bool is_reds_turn;
  bool is_check;
};
static_assert(sizeof(ArrayRow) == 2 * kMaxMoves + kSquareCount + 2);

ArrayRow row_of(const Position& position) {
  ArrayRow row{.is_reds_turn = position.side_to_move() == Side::red, .is_check = position.in_check()};
  const MoveList legal = legal_moves(position.board());
  row.moves.fill(-1);
  std::transform(legal.begin(), legal.end(), row.moves.begin(), number_of);
  for (const Square square : position.board().occupied()) {
    const Piece piece = position.board().at(square);
    const int type = 1 + static_cast<int>(piece.type());
    row.pieces[square] = static_cast<std::int8_t>(piece.side() == Side::red ? type : -type);
  }
  return row;
}

nb::bytes array_rows(const nb::list& fens, const Signals& signals) {
  std::vector<ArrayRow> rows(fens.size());
  for_each_position(fens, available_cores(), signals,
                    [&rows](std::size_t index, const Game& game) { rows[index] = row_of(game.position()); });
  return nb::bytes(rows.data(), rows.size() * sizeof(ArrayRow));
}

}  // namespace

void bind_position_lists(nb::module_& module) {
  module.def("evaluate", evaluate_all);
  module.def("array_rows", array_rows);
}

}  // namespace chuhe::python
