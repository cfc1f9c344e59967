#include "eval/network/network_evaluator.hpp"

#include <algorithm>

#include "eval/network/kernels.hpp"

namespace chuhe {
namespace {

using Value = std::int16_t;

// Calls `work` for each unit, in blocks of a fixed size, which the compiler turns into whole vectors with no tail.
template <class Work>
[[gnu::always_inline]] inline void for_each_unit(int width, Work work) {
  for (std::ptrdiff_t block = 0; block < width; block += Network::kWidthStep) {
    for (std::ptrdiff_t unit = 0; unit < Network::kWidthStep; ++unit) work(block + unit);
  }
}

const Value* row_of(const Network& network, Side viewer, Piece piece, Square square) {
  return &network.hidden_weights[static_cast<std::size_t>(kNetworkInput[viewer][piece][square]) * network.width];
}

[[gnu::noinline]] void fill_hidden(const Network& network, const Board& board, Value* __restrict hidden) {
  for (const Side viewer : kSides) {
    std::copy(network.hidden_biases.begin(), network.hidden_biases.end(), hidden);
    for (const Square square : board.occupied()) {
      const Value* row = row_of(network, viewer, board.at(square), square);
      for_each_unit(network.width, [&](auto unit) { hidden[unit] = static_cast<Value>(hidden[unit] + row[unit]); });
    }
    hidden += network.width;
  }
}

void move_piece(int width, Value* __restrict after, const Value* before, const Value* added,
                std::same_as<const Value*> auto... removed) {
  for_each_unit(width, [&](auto unit) {
    after[unit] = static_cast<Value>(((before[unit] + added[unit]) - ... - removed[unit]));
  });
}

Score output_of(const Network& network, const Board& board, const Value* hidden) {
  constexpr std::int64_t kOne = std::int64_t{Network::kHiddenUnit} * Network::kHiddenUnit * Network::kOutputUnit;
  const Side us = board.side_to_move();
  const std::ptrdiff_t width = network.width;
  const int output = Network::output_for(board);
  const Value* weights = &network.output_weights[2 * width * output];
  const std::int64_t sum = std::int64_t{squared_sum(network.width, hidden + (us == Side::red ? 0 : width), weights)} +
                           squared_sum(network.width, hidden + (us == Side::red ? width : 0), weights + width);
  const int value = static_cast<int>(sum * Network::kScoreUnit / kOne) + network.output_biases[output];
  return Score::estimate(value * winning_chances(board, value > 0 ? us : opponent(us)) / kFullChances);
}

}  // namespace

Score evaluate(const Network& network, const Board& board) {
  std::array<Value, 2 * Network::kMaxWidth> hidden{};
  fill_hidden(network, board, hidden.data());
  return output_of(network, board, hidden.data());
}

NetworkEvaluator::NetworkEvaluator(const Network& network)
    : network_(network), hidden_(static_cast<std::size_t>(kRemembered) * 2 * network.width) {}

Score NetworkEvaluator::operator()(const Game& game) {
  constexpr int kLongestCatchUp = 8;  // beyond which starting afresh is cheaper
  int ply = game.plies();
  for (const int oldest = std::max(ply - kLongestCatchUp, 0); ply > oldest && !remembers(game, ply);) --ply;
  if (!remembers(game, ply)) {
    fill_hidden(network_, game.position_at(ply).board(), hidden_at(ply));
    keys_[slot_of(ply)] = game.position_at(ply).key();
  }
  for (; ply < game.plies(); ++ply) advance(game, ply);
  return output_of(network_, game.position().board(), hidden_at(ply));
}

[[gnu::always_inline]] inline void NetworkEvaluator::advance(const Game& game, int ply) {
  const Board& board = game.position_at(ply).board();
  const Move move = game.moves()[ply];
  const int width = network_.width;
  const Value* before = hidden_at(ply);
  Value* after = hidden_at(ply + 1);
  keys_[slot_of(ply + 1)] = game.position_at(ply + 1).key();
  if (!move) {
    std::copy_n(before, 2 * width, after);
    return;
  }
  const Piece mover = board.at(move.from());
  const Piece captured = board.at(move.to());
  for (const Side viewer : kSides) {
    const Value* added = row_of(network_, viewer, mover, move.to());
    const Value* left = row_of(network_, viewer, mover, move.from());
    if (captured) {
      move_piece(width, after, before, added, left, row_of(network_, viewer, captured, move.to()));
    } else {
      move_piece(width, after, before, added, left);
    }
    before += width;
    after += width;
  }
}

}  // namespace chuhe
