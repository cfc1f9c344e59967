#include "core/fen.hpp"
#include "core/notation/move_list.hpp"
#include "core/notation/write_move.hpp"
#include "samples.hpp"

namespace chuhe {
namespace {

void write_chinese(benchmark::State& state) {
  measure(state,
          [](const Position& position, Move move) { return write_move(position.board(), move, Notation::chinese); });
}
BENCHMARK(write_chinese);

void write_and_read_chinese(benchmark::State& state) {
  measure(state, [](const Position& position, Move move) {
    return parse_alternatives(position.board(), write_move(position.board(), move, Notation::chinese))->front();
  });
}
BENCHMARK(write_and_read_chinese);

void write_and_read_fen(benchmark::State& state) {
  measure(state, [](const Position& position, Move) { return parse_fen(to_fen(position))->key(); });
}
BENCHMARK(write_and_read_fen);

}  // namespace
}  // namespace chuhe
