#include "eval/network/network_evaluator.hpp"

#include <algorithm>

#include "eval/network/activity_inputs.hpp"
#include "eval/network/kernels.hpp"

namespace chuhe {
namespace {

using Value = std::int16_t;
static_assert(kHiddenOne == Network::kHiddenUnit);
static_assert(kBlockWidth == NetworkShape::kWidthStep);

const Value* row_of(const Network& network, int input) {
  return &network.hidden_weights[static_cast<std::size_t>(input) * network.shape.width];
}

// So small a network cannot learn which endings are drawn, so the textbooks' rules scale its value.
template <class Kernel>
Score output_of(const Network& network, const Board& board, const Value* red, const Value* black) {
  constexpr std::int64_t kOne = std::int64_t{Network::kHiddenUnit} * Network::kHiddenUnit * Network::kOutputUnit;
  const Side us = board.side_to_move();
  const auto [movers, others] = us == Side::red ? std::pair(red, black) : std::pair(black, red);
  const int width = network.shape.width;
  const int output = Network::output_for(board);
  const Value* weights = &network.output_weights[std::size_t{2} * width * output];
  std::int64_t sum = 0;
  for (int unit = 0; unit < width; unit += kBlockWidth) {
    sum +=
        Kernel::squared_sum(movers + unit, weights + unit) + Kernel::squared_sum(others + unit, weights + width + unit);
  }
  const int value = static_cast<int>(sum * network.score_unit / kOne) + network.output_biases[output];
  return Score::estimate(value * scale_factor(board, value > 0 ? us : opponent(us)) / kFullScale);
}

// view = accumulator + the inputs' rows
template <class Kernel>
void add_activity(const Network& network, const ActivityInputs& inputs, const Value* accumulator, Value* view) {
  static_assert(kActivityWidth == kBlockWidth);
  sum_rows<Kernel>(view, accumulator, network.activity_weights.data(), inputs.all());
  if (network.shape.width > kActivityWidth) {
    std::copy(accumulator + kActivityWidth, accumulator + network.shape.width, view + kActivityWidth);
  }
}

template <class Kernel>
Score output_with_activity(const Network& network, const Board& board, const Value* red, const Value* black) {
  const PerSide<ActivityInputs> inputs = activity_inputs(board);
  alignas(64) PerSide<std::array<Value, NetworkShape::kMaxWidth>> views;
  add_activity<Kernel>(network, inputs[Side::red], red, views[Side::red].data());
  add_activity<Kernel>(network, inputs[Side::black], black, views[Side::black].data());
  return output_of<Kernel>(network, board, views[Side::red].data(), views[Side::black].data());
}

Bitboard points_that_differ(const Board& a, const Board& b) {
  Bitboard points = a.pieces(Side::red) ^ b.pieces(Side::red);
  for (const PieceType type : kPieceTypes) points |= a.pieces(type) ^ b.pieces(type);
  return points;
}

}  // namespace

Score evaluate(const Network& network, const Board& board) {
  PerSide<AlignedVector<Value>> views{network.hidden_biases, network.hidden_biases};
  for (const Side viewer : kSides) {
    const Perspective perspective(network.shape, board, viewer);
    for (const Square square : board.occupied()) {
      const Value* row = row_of(network, perspective.input(board.at(square), square));
      std::transform(views[viewer].begin(), views[viewer].end(), row, views[viewer].begin(), std::plus{});
    }
  }
  if (network.shape.sees_activity) {
    const PerSide<ActivityInputs> inputs = activity_inputs(board);
    for (const Side viewer : kSides) {
      for (const std::size_t input : inputs[viewer].all()) {
        const Value* row = &network.activity_weights[input * kActivityWidth];
        std::transform(row, row + kActivityWidth, views[viewer].begin(), views[viewer].begin(), std::plus{});
      }
    }
  }
  return output_of<ScalarKernel>(network, board, views[Side::red].data(), views[Side::black].data());
}

template <class Kernel>
void NetworkEvaluator::refresh(const Board& board, int ply, Side viewer) {
  const int width = network_.shape.width;
  const Perspective perspective = state_at(ply).perspectives[viewer];
  Board& cached = cached_boards_[perspective.index()];
  Value* sums = &cached_accumulators_[static_cast<std::size_t>(perspective.index()) * width];
  const Bitboard changed = points_that_differ(cached, board);
  for (const Square at : changed& cached.occupied()) {
    subtract_rows<Kernel>(width, sums, sums, row_of(network_, perspective.input(cached.at(at), at)));
  }
  for (const Square at : changed& board.occupied()) {
    replace_rows<Kernel>(width, sums, sums, row_of(network_, perspective.input(board.at(at), at)));
  }
  cached = board;
  std::copy_n(sums, width, accumulator_at(ply, viewer));
}

// From the ply before.
template <class Kernel>
void NetworkEvaluator::update(const Game& game, int ply, Side viewer) {
  const int width = network_.shape.width;
  const Board& before = game.position_at(ply - 1).board();
  const Board& board = game.position_at(ply).board();
  const Move move = game.moves()[ply - 1];
  const Value* from = accumulator_at(ply - 1, viewer);
  Value* to = accumulator_at(ply, viewer);
  int& lean = state_at(ply).leans[viewer] = state_at(ply - 1).leans[viewer];
  Perspective& perspective = state_at(ply).perspectives[viewer] = state_at(ply - 1).perspectives[viewer];
  if (!move) {
    std::copy_n(from, width, to);
    return;
  }

  const Piece mover = before.at(move.from());
  const Piece captured = before.at(move.to());
  lean += lean_of(viewer, mover, move.to()) - lean_of(viewer, mover, move.from());
  if (captured) lean -= lean_of(viewer, captured, move.to());
  if (const Perspective now(network_.shape, board, viewer, lean); now != perspective) {
    perspective = now;
    return refresh<Kernel>(board, ply, viewer);
  }
  const Value* added = row_of(network_, perspective.input(mover, move.to()));
  const Value* left = row_of(network_, perspective.input(mover, move.from()));
  if (!captured) return replace_rows<Kernel>(width, to, from, added, left);
  replace_rows<Kernel>(width, to, from, added, left, row_of(network_, perspective.input(captured, move.to())));
}

template <class Kernel>
Score NetworkEvaluator::evaluate_last(const Game& game) {
  constexpr int kLongestCatchUp = 6;  // beyond which a refresh is cheaper
  const int last = game.plies();
  int ply = last;
  while (state_at(ply).key != game.position_at(ply).key() && ply > 0 && last - ply < kLongestCatchUp) --ply;
  if (const Position& position = game.position_at(ply); state_at(ply).key != position.key()) {
    state_at(ply).key = position.key();
    for (const Side viewer : kSides) {
      const int lean = state_at(ply).leans[viewer] = lean_of(viewer, position.board());
      state_at(ply).perspectives[viewer] = {network_.shape, position.board(), viewer, lean};
      refresh<Kernel>(position.board(), ply, viewer);
    }
  }
  while (++ply <= last) {
    state_at(ply).key = game.position_at(ply).key();
    for (const Side viewer : kSides) update<Kernel>(game, ply, viewer);
  }
  const Board& board = game.position().board();
  const Value* red = accumulator_at(last, Side::red);
  const Value* black = accumulator_at(last, Side::black);
  return network_.shape.sees_activity ? output_with_activity<Kernel>(network_, board, red, black)
                                      : output_of<Kernel>(network_, board, red, black);
}

// Each is flattened into one function for its instruction set, whatever the rest of the program is compiled for.
struct NetworkEvaluator::Entries {
  [[gnu::flatten]] static Score scalar(NetworkEvaluator& self, const Game& game) {
    return self.evaluate_last<ScalarKernel>(game);
  }
#if defined(__x86_64__)
  [[gnu::flatten, gnu::target("avx2")]] static Score avx2(NetworkEvaluator& self, const Game& game) {
    return self.evaluate_last<Avx2Kernel>(game);
  }
  [[gnu::flatten, gnu::target("avx512bw")]] static Score avx512(NetworkEvaluator& self, const Game& game) {
    return self.evaluate_last<Avx512Kernel>(game);
  }
#elif defined(__aarch64__)
  [[gnu::flatten]] static Score neon(NetworkEvaluator& self, const Game& game) {
    return self.evaluate_last<NeonKernel>(game);
  }
#elif defined(__wasm_simd128__)
  [[gnu::flatten]] static Score wasm_simd(NetworkEvaluator& self, const Game& game) {
    return self.evaluate_last<WasmKernel>(game);
  }
#endif

  static decltype(evaluate_last_) of([[maybe_unused]] InstructionSet instructions) {
#if defined(__x86_64__)
    if (instructions == InstructionSet::avx2) return avx2;
    if (instructions == InstructionSet::avx512) return avx512;
#elif defined(__aarch64__)
    if (instructions == InstructionSet::neon) return neon;
#elif defined(__wasm_simd128__)
    if (instructions == InstructionSet::wasm_simd) return wasm_simd;
#endif
    return scalar;
  }
};

NetworkEvaluator::NetworkEvaluator(const Network& network, InstructionSet instructions)
    : evaluate_last_(Entries::of(instructions)),
      network_(network),
      accumulators_(kRemembered * 2 * network.shape.width) {
  for (int index = 0; index < Perspective::kCount; ++index) {
    cached_accumulators_.insert(cached_accumulators_.end(), network.hidden_biases.begin(), network.hidden_biases.end());
  }
}

}  // namespace chuhe
