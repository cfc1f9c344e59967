#include "core/attacks.hpp"
#include "samples.hpp"

namespace chuhe {
namespace {

void horse_look_up(benchmark::State& state) {
  measure(state,
          [](const Position& position, Move move) { return horse_attacks(move.to(), position.board().occupied()); });
}
BENCHMARK(horse_look_up);

void elephant_look_up(benchmark::State& state) {
  measure(state, [](const Position& position, Move) {
    return elephant_attacks(Side::red, "e2"_sq, position.board().occupied());
  });
}
BENCHMARK(elephant_look_up);

void chariot_look_up(benchmark::State& state) {
  measure(state, [](const Position& position, Move move) {
    return spread(move.to(), slider_reach<PieceType::chariot>(position.board(), move.to()));
  });
}
BENCHMARK(chariot_look_up);

void cannon_look_up(benchmark::State& state) {
  measure(state, [](const Position& position, Move move) {
    return spread(move.to(), slider_reach<PieceType::cannon>(position.board(), move.to()));
  });
}
BENCHMARK(cannon_look_up);

}  // namespace
}  // namespace chuhe
