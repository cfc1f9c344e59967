#include "core/legal_moves.hpp"
#include "samples.hpp"

namespace chuhe {
namespace {

void list_moves(benchmark::State& state) {
  measure(state, [](const Position& position, Move) { return legal_moves(position.board()).size(); });
}
BENCHMARK(list_moves);

void count_moves(benchmark::State& state) {
  measure(state, [](const Position& position, Move) { return count_legal_moves(position.board()); });
}
BENCHMARK(count_moves);

void make_on_board(benchmark::State& state) {
  measure(state, [](const Position& position, Move move) { return position.board().after(move); });
}
BENCHMARK(make_on_board);

void make_on_position(benchmark::State& state) {
  measure(state, [](const Position& position, Move move) { return position.after(move); });
}
BENCHMARK(make_on_position);

}  // namespace
}  // namespace chuhe
