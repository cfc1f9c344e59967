#include "eval/network/network_evaluator.hpp"

#include <algorithm>

#include "eval/network/kernels.hpp"

namespace chuhe {
namespace {

using Value = std::int16_t;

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

template <int kWidth>
void move_piece(Value* __restrict after, const Value* before, const Value* added,
                std::same_as<const Value*> auto... removed) {
  for (int unit = 0; unit < kWidth; ++unit) {
    after[unit] = static_cast<Value>(((before[unit] + added[unit]) - ... - removed[unit]));
  }
}

// Move{} is a pass.
template <int kWidth>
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
      move_piece<kWidth>(after, before, added, left, row_of(network, kWidth, viewer, captured, move.to()));
    } else {
      move_piece<kWidth>(after, before, added, left);
    }
    before += kWidth;
    after += kWidth;
  }
}

Score output_of(const Network& network, int width, const Board& board, const Value* hidden) {
  constexpr std::int64_t kOne = std::int64_t{Network::kHiddenUnit} * Network::kHiddenUnit * Network::kOutputUnit;
  const Side us = board.side_to_move();
  const int output = Network::output_for(board);
  const Value* weights = &network.output_weights[std::size_t{2} * width * output];
  const std::int64_t sum = std::int64_t{squared_sum(width, hidden + (us == Side::red ? 0 : width), weights)} +
                           squared_sum(width, hidden + (us == Side::red ? width : 0), weights + width);
  const int value = static_cast<int>(sum * Network::kScoreUnit / kOne) + network.output_biases[output];
  return Score::estimate(value * winning_chances(board, value > 0 ? us : opponent(us)) / kFullChances);
}

}  // namespace

Score evaluate(const Network& network, const Board& board) {
  std::array<Value, 2 * Network::kMaxWidth> hidden{};
  fill_hidden(network, board, hidden.data());
  return output_of(network, network.width, board, hidden.data());
}

template <int kWidth>
[[gnu::flatten]] Score NetworkEvaluator::evaluate_last(NetworkEvaluator& self, const Game& game) {
  constexpr int kLongestCatchUp = 8;  // beyond which starting afresh is cheaper
  const auto slot_of = [](int ply) { return static_cast<std::size_t>(ply) % kRemembered; };
  const auto hidden_at = [&](int ply) { return &self.hidden_[slot_of(ply) * 2 * kWidth]; };
  const int last = game.plies();
  int ply = last;
  for (; self.keys_[slot_of(ply)] != game.position_at(ply).key(); --ply) {
    if (ply > 0 && last - ply < kLongestCatchUp) continue;
    fill_hidden(self.network_, game.position_at(ply).board(), hidden_at(ply));
    self.keys_[slot_of(ply)] = game.position_at(ply).key();
    break;
  }
  for (; ply < last; ++ply) {
    carry_forward<kWidth>(self.network_, game.position_at(ply).board(), game.moves()[ply], hidden_at(ply),
                          hidden_at(ply + 1));
    self.keys_[slot_of(ply + 1)] = game.position_at(ply + 1).key();
  }
  return output_of(self.network_, kWidth, game.position().board(), hidden_at(last));
}

NetworkEvaluator::NetworkEvaluator(const Network& network)
    : network_(network), hidden_(kRemembered * 2 * network.width) {
  constexpr std::array kByWidth{evaluate_last<64>, evaluate_last<128>, evaluate_last<192>, evaluate_last<256>};
  static_assert(kByWidth.size() * Network::kWidthStep == Network::kMaxWidth);
  evaluate_last_ = kByWidth[network.width / Network::kWidthStep - 1];
}

}  // namespace chuhe
