#include "eval/network/network_evaluator.hpp"

#include <algorithm>

#include "eval/network/kernels.hpp"

namespace chuhe {
namespace {

using Value = std::int16_t;
static_assert(kHiddenOne == Network::kHiddenUnit);

const Value* row_of(const Network& network, std::size_t width, Side viewer, Piece piece, Square square) {
  return &network.hidden_weights[kNetworkInput[viewer][piece][square] * width];
}

[[gnu::noinline]] void fill_hidden(const Network& network, const Board& board, Value* __restrict hidden) {
  for (const Side viewer : kSides) {
    std::copy(network.hidden_biases.begin(), network.hidden_biases.end(), hidden);
    for (const Square square : board.occupied()) {
      const Value* row = row_of(network, network.width, viewer, board.at(square), square);
      for (int unit = 0; unit < network.width; ++unit) hidden[unit] = static_cast<Value>(hidden[unit] + row[unit]);
    }
    hidden += network.width;
  }
}

// Move{} is a pass.
template <class Kernel, int kWidth>
void carry_forward(const Network& network, const Board& board, Move move, const Value* before, Value* after) {
  if (!move) {
    std::copy_n(before, 2 * kWidth, after);
    return;
  }
  const Piece mover = board.at(move.from());
  const Piece captured = board.at(move.to());
  for (const Side viewer : kSides) {
    const Value* added = row_of(network, kWidth, viewer, mover, move.to());
    const Value* left = row_of(network, kWidth, viewer, mover, move.from());
    if (captured) {
      move_piece<Kernel, kWidth>(after, before, added, left, row_of(network, kWidth, viewer, captured, move.to()));
    } else {
      move_piece<Kernel, kWidth>(after, before, added, left);
    }
    before += kWidth;
    after += kWidth;
  }
}

template <class Kernel>
Score output_of(const Network& network, int width, const Board& board, const Value* hidden) {
  constexpr std::int64_t kOne = std::int64_t{Network::kHiddenUnit} * Network::kHiddenUnit * Network::kOutputUnit;
  const Side us = board.side_to_move();
  const int output = Network::output_for(board);
  const Value* weights = &network.output_weights[std::size_t{2} * width * output];
  const std::int64_t sum = std::int64_t{Kernel::squared_sum(width, hidden + (us == Side::red ? 0 : width), weights)} +
                           Kernel::squared_sum(width, hidden + (us == Side::red ? width : 0), weights + width);
  const int value = static_cast<int>(sum * Network::kScoreUnit / kOne) + network.output_biases[output];
  return Score::estimate(value * winning_chances(board, value > 0 ? us : opponent(us)) / kFullChances);
}

}  // namespace

Score evaluate(const Network& network, const Board& board) {
  std::array<Value, 2 * Network::kMaxWidth> hidden{};
  fill_hidden(network, board, hidden.data());
  return output_of<ScalarKernel>(network, network.width, board, hidden.data());
}

template <class Kernel, int kWidth>
Score NetworkEvaluator::evaluate_last(const Game& game) {
  constexpr int kLongestCatchUp = 8;  // beyond which starting afresh is cheaper
  const auto slot_of = [](int ply) { return static_cast<std::size_t>(ply) % kRemembered; };
  const auto hidden_at = [&](int ply) { return &hidden_[slot_of(ply) * 2 * kWidth]; };
  const int last = game.plies();
  int ply = last;
  for (; keys_[slot_of(ply)] != game.position_at(ply).key(); --ply) {
    if (ply > 0 && last - ply < kLongestCatchUp) continue;
    fill_hidden(network_, game.position_at(ply).board(), hidden_at(ply));
    keys_[slot_of(ply)] = game.position_at(ply).key();
    break;
  }
  for (; ply < last; ++ply) {
    carry_forward<Kernel, kWidth>(network_, game.position_at(ply).board(), game.moves()[ply], hidden_at(ply),
                                  hidden_at(ply + 1));
    keys_[slot_of(ply + 1)] = game.position_at(ply + 1).key();
  }
  return output_of<Kernel>(network_, kWidth, game.position().board(), hidden_at(last));
}

// Each is flattened into one function for its instruction set, whatever the rest of the program is compiled for.
template <int kWidth>
struct NetworkEvaluator::Entries {
  [[gnu::flatten]] static Score scalar(NetworkEvaluator& self, const Game& game) {
    return self.evaluate_last<ScalarKernel, kWidth>(game);
  }
#if defined(__x86_64__)
  [[gnu::flatten, gnu::target("avx2")]] static Score avx2(NetworkEvaluator& self, const Game& game) {
    return self.evaluate_last<Avx2Kernel, kWidth>(game);
  }
  [[gnu::flatten, gnu::target("avx512bw")]] static Score avx512(NetworkEvaluator& self, const Game& game) {
    return self.evaluate_last<Avx512Kernel, kWidth>(game);
  }
#elif defined(__aarch64__)
  [[gnu::flatten]] static Score neon(NetworkEvaluator& self, const Game& game) {
    return self.evaluate_last<NeonKernel, kWidth>(game);
  }
#endif

  static decltype(evaluate_last_) of([[maybe_unused]] InstructionSet instructions) {
#if defined(__x86_64__)
    if (instructions == InstructionSet::avx2) return avx2;
    if (instructions == InstructionSet::avx512) return avx512;
#elif defined(__aarch64__)
    if (instructions == InstructionSet::neon) return neon;
#endif
    return scalar;
  }
};

NetworkEvaluator::NetworkEvaluator(const Network& network, InstructionSet instructions)
    : network_(network), hidden_(kRemembered * 2 * network.width) {
  constexpr std::array kByWidth{Entries<64>::of, Entries<128>::of, Entries<192>::of, Entries<256>::of};
  static_assert(kByWidth.size() * Network::kWidthStep == Network::kMaxWidth);
  evaluate_last_ = kByWidth[network.width / Network::kWidthStep - 1](instructions);
}

}  // namespace chuhe
