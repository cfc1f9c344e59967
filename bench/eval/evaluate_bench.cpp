#include <memory>

#include "eval/evaluate.hpp"
#include "eval/evaluator.hpp"
#include "eval/network/network_evaluator.hpp"
#include "samples.hpp"

namespace chuhe {
namespace {

void evaluate_afresh(benchmark::State& state) {
  measure(state, [](const Position& position, Move) { return evaluate(position.board()); });
}
BENCHMARK(evaluate_afresh);

void evaluate_with_known_skeleton(benchmark::State& state) {
  const auto evaluator = std::make_unique<Evaluator>();
  measure(state, [&evaluator](const Position& position, Move) { return (*evaluator)(position.board()); });
}
BENCHMARK(evaluate_with_known_skeleton);

void network_afresh(benchmark::State& state) {
  measure(state, [](const Position& position, Move) { return evaluate(Network::builtin(), position.board()); });
}
BENCHMARK(network_afresh);

}  // namespace
}  // namespace chuhe
